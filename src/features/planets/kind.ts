import { defineKind, type RecordOf } from 'midplay';
import { between, color, keyed, label, reference } from 'midplay/schema';
import * as v from 'valibot';
import { maxBiomes, maxDetail } from './limits';

const whole = (min: number, max: number) => v.pipe(between(min, max), v.integer());
const gradient = () => v.optional(reference('gradients'), '');

function planetSchema() {
  const biome = v.object({
    name: v.optional(label(), 'Biome'),
    /** By height, from the shore to the peaks. */
    gradient: gradient(),
    /** Where it starts, north and south. It reaches to where the next one does. */
    latitude: v.optional(between(0, 90), 0),
  });

  const terrain = v.object({
    /** Sampled on a sphere of radius 1. Values from −1 to 1 span the gradients. */
    noise: v.optional(reference('noise'), ''),
    /** How high a value of 1 above the sea stands, in radii. */
    relief: v.optional(between(0, 0.5), 0.05),
    seaLevel: v.optional(between(-1, 1), 0),
    /** By depth, from the shore to the deepest. */
    ocean: gradient(),
    biomes: v.optional(
      v.pipe(
        keyed(biome),
        v.check((all) => Object.keys(all).length <= maxBiomes, `a planet may have at most ${maxBiomes} biomes`),
      ),
      {},
    ),
    /** The width of a border between biomes, and how far noise pushes it about, in degrees of latitude. */
    borderBlend: v.optional(between(0, 45), 8),
    borderNoise: v.optional(between(0, 45), 12),
    cliffColor: v.optional(color(), '#6b5d52'),
    cliffSlope: v.optional(between(0, 90), 35),
    /** The share of the sky that is overcast. */
    clouds: v.optional(between(0, 1), 0),
    /** How high the clouds are, where 1 is level with the peaks. */
    cloudHeight: v.optional(between(0.05, 4), 0.8),
  });

  const gas = v.object({
    /** By latitude, from the south pole to the north. */
    surface: gradient(),
    swirl: v.optional(between(0, 1), 0.5),
    /** How fast neighbouring bands slide past each other, in degrees a second. */
    drift: v.optional(between(-90, 90), 1),
  });

  const atmosphere = v.object({
    color: v.optional(color(), '#6fb4ff'),
    strength: v.optional(between(0, 4), 1),
    /** In radii. */
    height: v.optional(between(0.01, 1), 0.1),
  });

  const rings = v.object({
    /** By radius, from the inner edge to the outer. */
    gradient: gradient(),
    /** In radii of the planet. */
    inner: v.optional(between(1, 20), 1.3),
    outer: v.optional(between(1, 20), 2.2),
    /** From the equator. */
    tilt: v.optional(between(-90, 90), 0),
  });

  const coordinate = between(-1e12, 1e12);
  return v.object({
    name: v.optional(label(), 'Planet'),
    type: v.optional(v.picklist(['terrestrial', 'gas']), 'terrestrial'),
    position: v.optional(v.strictTuple([coordinate, coordinate, coordinate]), [0, 0, 0]),
    /** At sea level. */
    radius: v.optional(between(0.001, 1e9), 10),
    /** Degrees a second. */
    spin: v.optional(between(-3600, 3600), 2),
    /** How far the axis leans from upright, and towards where: 0 is +z, and 90 is +x. */
    tilt: v.optional(between(-180, 180), 0),
    heading: v.optional(between(-360, 360), 0),
    /** Vertices along an edge of each of the six faces, as seen from orbit. Nearer ground is finer in proportion. */
    detail: v.optional(whole(8, maxDetail), 128),
    seed: v.optional(whole(0, 1e9), 0),
    /** Whether the game's fog covers it, and the share of the game's ambient light that reaches it. */
    fog: v.optional(v.boolean(), true),
    ambient: v.optional(between(0, 1), 1),
    terrain: v.optional(terrain, {}),
    gas: v.optional(gas, {}),
    atmosphere: v.optional(atmosphere, {}),
    rings: v.optional(rings),
  });
}

/** A terrestrial planet, which reads `terrain`, or a gas giant, which reads `gas`. */
export const planetKind = /* @__PURE__ */ defineKind({ name: 'planets', schema: /* @__PURE__ */ planetSchema() });

export type Planet = RecordOf<typeof planetKind>;
export type Terrain = Planet['terrain'];

/** From the equator to the poles. */
export const biomesOf = ({ biomes }: Terrain) =>
  Object.entries(biomes)
    .map(([id, biome]) => ({ id, ...biome }))
    .sort((a, b) => a.latitude - b.latitude || (a.id < b.id ? -1 : 1));

/** A gas giant has no relief, so it needs only enough vertices to look round. */
export const detailOf = ({ type, detail }: Planet): number => (type === 'gas' ? Math.min(detail, 48) : detail);

/** From the centre to the clouds, in radii. */
export const cloudRadiusOf = ({ terrain: { relief, seaLevel, cloudHeight } }: Planet): number =>
  1 + Math.max(relief * (1 - seaLevel), 0.02) * cloudHeight;
