import type { Light, Object3D } from 'three';
import { isLight } from '../../scene/nodes';
import { replaceWithHolder } from './holders';

/** The world weighs each light of each placed copy against the others, whenever the view moves. */
const mostLights = 4;

/** One that is NaN or endless in a shader blackens all that it lights. */
const isLamp = (light: Light) =>
  'distance' in light &&
  [light.distance, light.intensity, ...light.color].every(
    (value) => typeof value === 'number' && value >= 0 && value <= 1e9,
  );

/** Leaves a model its brightest few lamps, and no sun, which would light the whole level. Says what it has left out. */
export function keepFewLights(model: Object3D): string | undefined {
  const lights = model.getObjectsByProperty('isLight', true).filter(isLight);
  const lamps = lights.filter(isLamp).sort((a, b) => b.intensity - a.intensity);
  const kept = new Set(lamps.slice(0, mostLights));
  const spare = lights.filter((light) => !kept.has(light));
  for (const light of spare) replaceWithHolder(light);
  if (spare.length === 0) return undefined;
  const count = spare.length === 1 ? 'One of its lights is' : `${spare.length} of its lights are`;
  return `${count} left out. A model keeps its ${mostLights} brightest point or spot lights, and no sun.`;
}
