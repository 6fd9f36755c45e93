import { maxBiomes } from '../../limits';

const biomeSlots = /* @__PURE__ */ Array.from({ length: maxBiomes }, (_, slot) => slot);
export const eachBiome = (line: (slot: number) => string, first = 0): string =>
  biomeSlots.slice(first).map(line).join('\n');

/** What the shading is told of a planet. Lengths are in radii. */
export const uniformTypes = {
  ambient: 'float',
  /** The atmosphere's colour times its strength. */
  air: 'vec3',
  airHeight: 'float',
  /** Where the planet's seed puts it in the shading's noise. */
  scatter: 'vec3',
  /** How far the clouds or the bands have turned, in radians, and the waves have moved, in repeats of the grain. */
  weather: 'float',
  waves: 'float',
  /** The inner radius, the width, and whether there are rings. */
  ringSpan: 'vec3',
  /** In the globe's own space. */
  ringAxis: 'vec3',
  swirl: 'float',
  /** The latitudes at which the biomes after the first start. */
  firstStarts: 'vec3',
  lastStarts: 'vec2',
  /** Half the width of a border, and how far it wanders, in degrees. */
  border: 'vec2',
  relief: 'float',
  seaLevel: 'float',
  cliffColor: 'vec3',
  cliffSlope: 'float',
  clouds: 'float',
  cloudRadius: 'float',
  /** A point of the globe's own space beside the camera, and where that is in view. */
  anchor: 'vec3',
  anchorSeen: 'vec3',
} as const;

export const biomeMapNames = /* @__PURE__ */ biomeSlots.map((slot) => `biomeMap${slot}`);

/** The textures of its gradients. */
export const rampNames = ['ringMap', 'surfaceMap', 'oceanMap', ...biomeMapNames];
export const textureNames = [...rampNames, 'grainMap'];

/** What the shading keeps of a pixel from one stage to the next. Directions are in view space, and lengths in radii. */
export const keptTypes = {
  /** The colour, the roughness and the normal that the renderer lights. */
  paint: 'vec4',
  matte: 'float',
  facing: 'vec3',
  /** The pixel in the mesh's own space, and the axes of that. */
  spot: 'vec3',
  axisX: 'vec3',
  axisY: 'vec3',
  toEye: 'vec3',
  fromEye: 'float',
  elevation: 'float',
  grainAt: 'vec2',
  /** From the planet's centre to the pixel, and to the eye. */
  outward: 'vec3',
  eye: 'vec3',
  /** From 0 in space to 1 under the whole sky. */
  immersion: 'float',
  /** The share of the pixel that is open water, and that is cloud. */
  wet: 'float',
  overcast: 'float',
  /** Where the line of sight meets the clouds, from the centre. */
  cloudAt: 'vec3',
  /** The light that the air scatters as seen from space, and from within, and that falls on the clouds. */
  airLight: 'vec3',
  skyLight: 'vec3',
  cloudLight: 'vec3',
} as const;
