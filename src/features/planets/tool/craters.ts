import type { NoiseGraphInput, NoiseNodeInput } from 'midplay/noise';

/** From an impact's middle outwards: a floor, a wall, a raised rim, and a slope down to the plain. */
const bowl = [
  [-1, -1],
  [-0.8, -0.92],
  [-0.62, -0.5],
  [-0.48, 0.32],
  [-0.42, 0.3],
  [-0.3, 0.09],
  [-0.1, 0],
  [0.1, 0],
  [2, 0],
] as const;

/** Craters of about one size, as the nodes that end in the one called `name`. */
const layer = (name: string, frequency: number, depth: number, seed: number): Record<string, NoiseNodeInput> => ({
  [`${name}Impacts`]: {
    type: 'voronoi',
    name: `Where the ${name} fell`,
    params: { frequency, displacement: 0, enableDistance: true, seed },
  },
  [`${name}Bowls`]: { type: 'curve', params: { controlPoints: bowl }, inputs: [`${name}Impacts`] },
  [name]: { type: 'scaleBias', params: { scale: depth }, inputs: [`${name}Bowls`] },
});

/** A moon's ground: craters of four sizes, on rolling plains. */
export const craters: NoiseGraphInput = {
  name: 'Craters',
  nodes: {
    ...layer('basins', 1.5, 0.5, 5),
    ...layer('craters', 4.2, 0.26, 17),
    ...layer('pits', 12, 0.09, 29),
    ...layer('pocks', 70, 0.014, 41),
    rolling: { type: 'perlin', params: { frequency: 0.9, octaveCount: 11, persistence: 0.48, seed: 53 } },
    plains: { type: 'scaleBias', params: { scale: 0.22, bias: 0.15 }, inputs: ['rolling'] },
    large: { type: 'add', inputs: ['basins', 'craters'] },
    small: { type: 'add', inputs: ['pits', 'pocks'] },
    all: { type: 'add', inputs: ['large', 'small'] },
    ground: { type: 'add', inputs: ['all', 'plains'] },
    dry: { type: 'clamp', params: { lowerBound: -0.95, upperBound: 1 }, inputs: ['ground'] },
  },
  output: 'dry',
  settings: {
    basins: { label: 'Basin depth', node: 'basins', param: 'scale', min: 0, max: 1 },
    craters: { label: 'Crater depth', node: 'craters', param: 'scale', min: 0, max: 0.6 },
    density: { label: 'Crater density', node: 'cratersImpacts', param: 'frequency', min: 1, max: 10 },
    plains: { label: 'Hill height', node: 'plains', param: 'scale', min: 0, max: 0.6 },
  },
};
