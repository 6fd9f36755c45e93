import type { NoiseGraphInput } from './nodes';

export type NoisePresetName = 'hills' | 'mountains' | 'islands' | 'craters' | 'continents' | 'bands';

/** Graphs to start from. Each stays about within −1 and 1, with features about a unit wide. */
export const noisePresets: Record<NoisePresetName, NoiseGraphInput> = {
  hills: {
    name: 'Hills',
    nodes: {
      swells: { type: 'perlin', params: { frequency: 0.7, octaveCount: 3, persistence: 0.4 } },
      lumps: { type: 'billow', params: { frequency: 1.9, octaveCount: 4, persistence: 0.35, seed: 7 } },
      soften: { type: 'scaleBias', params: { scale: 0.14, bias: 0.06 }, inputs: ['lumps'] },
      hills: { type: 'add', inputs: ['swells', 'soften'] },
    },
    output: 'hills',
    settings: {
      density: { label: 'Hill density', node: 'swells', param: 'frequency', min: 0.1, max: 3 },
      lumpiness: { label: 'Lumpiness', node: 'soften', param: 'scale', min: 0, max: 0.5 },
      seed: { label: 'Seed', node: 'swells', param: 'seed' },
    },
  },
  mountains: {
    name: 'Mountains',
    nodes: {
      crests: { type: 'ridgedMulti', params: { frequency: 0.8, lacunarity: 2.1, octaveCount: 7, seed: 11 } },
      ranges: { type: 'perlin', params: { frequency: 0.4, octaveCount: 2, seed: 23 } },
      valleys: { type: 'scaleBias', params: { scale: 0.25, bias: 0.05 }, inputs: ['crests'] },
      peaks: { type: 'scaleBias', params: { scale: 0.6, bias: 0.4 }, inputs: ['crests'] },
      massif: { type: 'blend', inputs: ['valleys', 'peaks', 'ranges'] },
      weather: { type: 'turbulence', params: { frequency: 2.5, power: 0.06, seed: 31 }, inputs: ['massif'] },
    },
    output: 'weather',
    settings: {
      density: { label: 'Ridge density', node: 'crests', param: 'frequency', min: 0.1, max: 3 },
      peaks: { label: 'Peak height', node: 'peaks', param: 'scale', min: 0, max: 1.2 },
      weathering: { label: 'Weathering', node: 'weather', param: 'power', min: 0, max: 0.3 },
      seed: { label: 'Seed', node: 'crests', param: 'seed' },
    },
  },
  islands: {
    name: 'Islands',
    nodes: {
      floor: { type: 'perlin', params: { frequency: 1.3, octaveCount: 7, persistence: 0.47, seed: 41 } },
      shores: {
        type: 'curve',
        params: {
          controlPoints: [
            [-1.5, -1],
            [-0.3, -0.55],
            [0.15, -0.12],
            [0.35, 0.04],
            [0.75, 0.4],
            [1.5, 1],
          ],
        },
        inputs: ['floor'],
      },
      currents: { type: 'turbulence', params: { frequency: 1.6, power: 0.12, roughness: 2 }, inputs: ['shores'] },
    },
    output: 'currents',
    settings: {
      density: { label: 'Island density', node: 'floor', param: 'frequency', min: 0.2, max: 4 },
      roughness: { label: 'Roughness', node: 'floor', param: 'persistence', min: 0.2, max: 0.7 },
      swirl: { label: 'Swirl', node: 'currents', param: 'power', min: 0, max: 0.5 },
      seed: { label: 'Seed', node: 'floor', param: 'seed' },
    },
  },
  craters: {
    name: 'Craters',
    nodes: {
      impacts: { type: 'voronoi', params: { frequency: 2.2, displacement: 0, enableDistance: true, seed: 5 } },
      bowls: {
        type: 'curve',
        params: {
          controlPoints: [
            [-1, -0.8],
            [-0.65, -0.6],
            [-0.35, 0.25],
            [-0.15, 0.08],
            [0.15, 0],
            [2, 0],
          ],
        },
        inputs: ['impacts'],
      },
      dust: { type: 'perlin', params: { frequency: 1.1, octaveCount: 6, seed: 53 } },
      thin: { type: 'scaleBias', params: { scale: 0.2 }, inputs: ['dust'] },
      craters: { type: 'add', inputs: ['bowls', 'thin'] },
    },
    output: 'craters',
    settings: {
      density: { label: 'Crater density', node: 'impacts', param: 'frequency', min: 0.5, max: 8 },
      roughness: { label: 'Roughness', node: 'thin', param: 'scale', min: 0, max: 0.6 },
      seed: { label: 'Seed', node: 'impacts', param: 'seed' },
    },
  },
  continents: {
    name: 'Continents',
    nodes: {
      plates: { type: 'perlin', params: { frequency: 0.95, lacunarity: 2.1, octaveCount: 8, seed: 61 } },
      coasts: {
        type: 'curve',
        params: {
          controlPoints: [
            [-1.5, -1],
            [-0.45, -0.6],
            [-0.05, -0.16],
            [0.12, 0.02],
            [0.6, 0.2],
            [1.5, 0.4],
          ],
        },
        inputs: ['plates'],
      },
      crests: { type: 'ridgedMulti', params: { frequency: 3.1, octaveCount: 6, seed: 73 } },
      peaks: { type: 'scaleBias', params: { scale: 0.26, bias: 0.24 }, inputs: ['crests'] },
      ranges: { type: 'add', inputs: ['coasts', 'peaks'] },
      land: {
        type: 'select',
        params: { lowerBound: 0.55, upperBound: 10, edgeFalloff: 0.35 },
        inputs: ['coasts', 'ranges', 'plates'],
      },
    },
    output: 'land',
    settings: {
      density: { label: 'Continent density', node: 'plates', param: 'frequency', min: 0.3, max: 3 },
      coasts: { label: 'Coast roughness', node: 'plates', param: 'persistence', min: 0.3, max: 0.7 },
      mountains: { label: 'Mountain height', node: 'peaks', param: 'scale', min: 0, max: 0.6 },
      seed: { label: 'Seed', node: 'plates', param: 'seed' },
    },
  },
  bands: {
    name: 'Bands',
    nodes: {
      weather: { type: 'perlin', params: { octaveCount: 4, seed: 83 } },
      belts: { type: 'scalePoint', params: { xScale: 0.12, yScale: 3.5, zScale: 0.12 }, inputs: ['weather'] },
      eddies: { type: 'turbulence', params: { frequency: 2.5, power: 0.09, roughness: 4 }, inputs: ['belts'] },
    },
    output: 'eddies',
    settings: {
      density: { label: 'Band density', node: 'belts', param: 'yScale', min: 0.5, max: 10 },
      storms: { label: 'Storminess', node: 'eddies', param: 'power', min: 0, max: 0.4 },
      seed: { label: 'Seed', node: 'weather', param: 'seed' },
    },
  },
};
