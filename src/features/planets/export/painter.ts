import type { Gradients } from 'midplay/gradients';
import { Color, MathUtils, SRGBColorSpace, type Vector3 } from 'three';
import { biomesOf, type Planet } from '../kind';
import { latitudeAt } from '../look/biome-at';
import { timeOfBand, timeOnLand, timeUnderSea } from '../look/times';

const { clamp, radToDeg, smoothstep } = MathUtils;
const rampSteps = 1023;

/** Sampling a gradient parses its keys, which is too slow for each of a globe's vertices. */
function rampOf(gradients: Gradients, id: string): (time: number) => Color {
  const colors = Array.from({ length: rampSteps + 1 }, (_, step) => {
    const [r, g, b] = gradients.sample(id, step / rampSteps);
    return new Color().setRGB(r, g, b, SRGBColorSpace);
  });
  return (time) => colors[Math.round(clamp(time, 0, 1) * rampSteps)] ?? new Color();
}

type Painter = (up: Vector3, normal: Vector3, elevation: number) => Color;

/** As ../look/glsl/globes.ts paints it, without the weather and the grain. */
export function painterOf(planet: Planet, gradients: Gradients): Painter {
  if (planet.type === 'gas') {
    const bands = rampOf(gradients, planet.gas.surface);
    return (up) => bands(timeOfBand(up));
  }
  const { seaLevel, cliffSlope, cliffColor, borderBlend, ocean } = planet.terrain;
  const sea = rampOf(gradients, ocean);
  const biomes = biomesOf(planet.terrain).map(({ latitude, gradient }) => ({
    latitude,
    ramp: rampOf(gradients, gradient),
  }));
  const [first = { ramp: rampOf(gradients, '') }, ...others] = biomes;
  const border = Math.max(borderBlend / 2, 0.01);
  const cliff = new Color(cliffColor.slice(0, 7));
  const land = new Color();
  return (up, normal, elevation) => {
    if (elevation < seaLevel) return sea(timeUnderSea(elevation, planet.terrain));
    const height = timeOnLand(elevation, planet.terrain);
    const at = others.length > 0 ? latitudeAt(planet, up) : 0;
    land.copy(first.ramp(height));
    for (const { latitude, ramp } of others)
      land.lerp(ramp(height), smoothstep(at, latitude - border, latitude + border));
    return land.lerp(cliff, smoothstep(radToDeg(normal.angleTo(up)), cliffSlope - 5, cliffSlope + 5));
  };
}
