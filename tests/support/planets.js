const flat = (color) => ({ keys: [{ time: 0, color }] });

/** A world whose northern half is land, and a ringed giant. Each use has a flat gradient of its own name. */
export const space = () => ({
  gradients: {
    ocean: flat('#0000ff'),
    tropics: flat('#00ff00'),
    ice: flat('#ffffff'),
    surface: flat('#ff0000'),
    ring: flat('#ffff00'),
  },
  noise: {
    // Spheres gives 1 at the origin and falls with distance, so from far to the north it is a slope.
    north: {
      nodes: {
        shells: { type: 'spheres', params: { frequency: 0.01 } },
        far: { type: 'translatePoint', params: { yTranslation: -25 }, inputs: ['shells'] },
        height: { type: 'scaleBias', params: { scale: 20 }, inputs: ['far'] },
      },
      output: 'height',
    },
    rough: { nodes: { height: { type: 'perlin', params: { frequency: 1.7 } } }, output: 'height' },
  },
  planets: {
    world: {
      name: 'World',
      ...{ position: [-7, 0, 0], radius: 3, detail: 32, spin: 0, atmosphere: { strength: 0 } },
      terrain: {
        ...{ noise: 'north', ocean: 'ocean', borderNoise: 0 },
        biomes: { tropics: { gradient: 'tropics' }, ice: { gradient: 'ice', latitude: 45 } },
      },
    },
    giant: {
      name: 'Giant',
      ...{ type: 'gas', position: [1, 0, 0], radius: 2, tilt: 90, spin: 0, atmosphere: { strength: 0 } },
      gas: { surface: 'surface', swirl: 0 },
      rings: { gradient: 'ring', inner: 1.1, outer: 2 },
    },
  },
});
