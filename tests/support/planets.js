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

/** The ground's meshes, as the game finds them between two draws. */
export function chunksOf(sky, id = 'world') {
  const chunks = [];
  sky.globeOf(id).traverse((node) => node.name === 'Ground' && chunks.push(node));
  return chunks;
}

/** Does to a scene what either renderer does before it draws, and gives the meshes that the camera would be offered. */
export function offeredTo(camera, scene) {
  const meshes = [];
  function visit(node) {
    if (!node.visible) return;
    if (node.isLOD) node.update(camera);
    if (node.isMesh && node.material.visible) meshes.push(node);
    node.children.forEach(visit);
  }
  scene.updateMatrixWorld();
  camera.updateMatrixWorld();
  visit(scene);
  return meshes;
}
