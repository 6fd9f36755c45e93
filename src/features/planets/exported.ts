import type { Gradients } from 'midplay/gradients';
import { type Exported, matrixIn } from 'midplay/scene';
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  RingGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { latitudeAt } from './biome-at';
import { biomesOf, type Planet, planetKind } from './kind';
import type { PlanetView } from './planet-view';

const { clamp, radToDeg, smoothstep } = MathUtils;
const rampSteps = 255;

/** Sampling a gradient parses its keys, which is too slow for each of a globe's vertices. */
function rampOf(gradients: Gradients, id: string): (time: number) => Color {
  const colors = Array.from({ length: rampSteps + 1 }, (_, step) => {
    const [r, g, b] = gradients.sample(id, step / rampSteps);
    return new Color().setRGB(r, g, b, SRGBColorSpace);
  });
  return (time) => colors[Math.round(clamp(time, 0, 1) * rampSteps)] ?? new Color();
}

type Painter = (up: Vector3, normal: Vector3, elevation: number) => Color;

/** As shaders/globes.ts paints it, without the weather and the grain. */
function painterOf(planet: Planet, gradients: Gradients): Painter {
  if (planet.type === 'gas') {
    const bands = rampOf(gradients, planet.gas.surface);
    return (up) => bands(Math.asin(clamp(up.y, -1, 1)) / Math.PI + 0.5);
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
    const above = elevation - seaLevel;
    if (above < 0) return sea(-above / Math.max(1 + seaLevel, 0.01));
    const height = above / Math.max(1 - seaLevel, 0.01);
    const at = others.length > 0 ? latitudeAt(planet, up) : 0;
    land.copy(first.ramp(height));
    for (const { latitude, ramp } of others)
      land.lerp(ramp(height), smoothstep(at, latitude - border, latitude + border));
    return land.lerp(cliff, smoothstep(radToDeg(normal.angleTo(up)), cliffSlope - 5, cliffSlope + 5));
  };
}

function globeOf({ planet, ground, globe }: PlanetView, gradients: Gradients): Mesh {
  const shaped = ground.isSettled ? globe.geometry : ground.shapeNow(planet);
  const position = shaped.getAttribute('position');
  const normal = shaped.getAttribute('normal');
  const elevation = shaped.getAttribute('elevation');
  const paint = painterOf(planet, gradients);
  const colors = new Float32Array(position.count * 3);
  const up = new Vector3();
  const facing = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    up.fromBufferAttribute(position, vertex).normalize();
    paint(up, facing.fromBufferAttribute(normal, vertex), elevation.getX(vertex)).toArray(colors, vertex * 3);
  }
  const geometry = new BufferGeometry()
    .setIndex(shaped.index)
    .setAttribute('position', position)
    .setAttribute('normal', normal)
    .setAttribute('color', new BufferAttribute(colors, 3));
  const mesh = new Mesh(geometry, new MeshStandardMaterial({ name: 'Globe', vertexColors: true }));
  mesh.name = 'Globe';
  return mesh;
}

function ringsOf({ inner, outer, gradient, tilt }: NonNullable<Planet['rings']>, gradients: Gradients): Mesh {
  const geometry = new RingGeometry(Math.min(inner, outer), Math.max(inner, outer), 64, 64).rotateX(-Math.PI / 2);
  const position = geometry.getAttribute('position');
  const colors = new BufferAttribute(new Float32Array(position.count * 4), 4);
  const color = new Color();
  for (let vertex = 0; vertex < position.count; vertex++) {
    const radius = Math.hypot(position.getX(vertex), position.getZ(vertex));
    const [r, g, b, alpha] = gradients.sample(gradient, (radius - inner) / (outer - inner));
    color.setRGB(r, g, b, SRGBColorSpace);
    colors.setXYZW(vertex, color.r, color.g, color.b, alpha);
  }
  const material = new MeshStandardMaterial({ name: 'Rings', vertexColors: true, transparent: true, side: DoubleSide });
  const mesh = new Mesh(geometry.setAttribute('color', colors), material);
  mesh.name = 'Rings';
  mesh.rotation.z = MathUtils.degToRad(tilt);
  return mesh;
}

/** A planet before it has spun, as plain meshes with vertex colours. */
export function exportPlanet(id: string, view: PlanetView, gradients: Gradients): Exported {
  const { type, rings, atmosphere, terrain, gas } = view.planet;
  const object = new Group().add(globeOf(view, gradients));
  if (rings && rings.inner !== rings.outer) object.add(ringsOf(rings, gradients));
  const hasWeather = atmosphere.strength > 0 || (type === 'gas' ? gas.swirl : terrain.clouds) > 0;
  return {
    source: { kind: planetKind, id },
    object,
    matrix: matrixIn(view.object),
    leftOut: hasWeather ? 'Planets go without their atmospheres, clouds and storms, which a shader draws.' : undefined,
  };
}
