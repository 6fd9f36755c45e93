import { newId, type Transaction } from 'midplay';
import { gradientKind } from 'midplay/gradients';
import { type NoiseGraphInput, noiseKind, noisePresets } from 'midplay/noise';
import type { InferInput } from 'valibot';
import { type Planet, planetKind } from '../kind';
import { craters } from './craters';

/** By time, in percent. */
const palettes = {
  Ocean: { 0: '#5fe0d2', 6: '#22a7c9', 20: '#1468b3', 55: '#0c3a85', 100: '#08225c' },
  Tropics: { 0: '#f0e0a8', 3: '#58ad45', 14: '#1f7a3a', 40: '#3f6b35', 62: '#8a7b62', 85: '#ffffff' },
  Desert: { 0: '#f0e0a8', 4: '#b9bd68', 12: '#e3bd74', 32: '#c4803f', 60: '#8a5636', 90: '#f2e6d8' },
  Forest: { 0: '#d9d3a0', 3: '#6aa84a', 16: '#2c6e40', 38: '#6f7350', 55: '#9a948c', 68: '#ffffff' },
  Ice: { 0: '#bfe3f0', 8: '#eef6fb', 100: '#ffffff' },
  Dust: { 0: '#3a3b42', 30: '#55565c', 46: '#7d7b78', 54: '#a09c95', 70: '#c9c5bd', 100: '#f0ede6' },
  Bands: {
    0: '#27306e',
    14: '#2f6f9e',
    23: '#7fcfca',
    30: '#fbe9cf',
    35: '#e8875a',
    40: '#a83a52',
    44: '#f0a868',
    49: '#fdf0da',
    54: '#f7c98f',
    58: '#c9553f',
    62: '#fbe3c0',
    67: '#e0795b',
    72: '#f3d5b0',
    79: '#58b3bd',
    88: '#2f6aa3',
    100: '#232f70',
  },
  Rings: {
    0: '#b98f8a00',
    6: '#b98f8a55',
    20: '#d9a88c88',
    23: '#fdeedaee',
    40: '#f3cfa4f2',
    55: '#e8a887dd',
    57: '#e8a88708',
    62: '#bfe3e608',
    64: '#cfeceadd',
    82: '#9db8e0aa',
    84: '#9db8e011',
    87: '#b4c6eb99',
    100: '#9db8e000',
  },
};

/** Adds a gradient for one use, and gives its id. */
export function addPalette(tx: Transaction, planetName: string, use: keyof typeof palettes): string {
  const id = newId();
  const keys = Object.entries(palettes[use]).map(([percent, color]) => ({ time: Number(percent) / 100, color }));
  tx.add(gradientKind, id, { name: `${use} of ${planetName.slice(0, 100)}`, space: 'oklab', keys });
  return id;
}

function addGraph(tx: Transaction, planetName: string, graph: NoiseGraphInput): string {
  const id = newId();
  tx.add(noiseKind, id, { ...graph, name: `${graph.name} of ${planetName.slice(0, 100)}` });
  return id;
}

/** With more octaves in each of its noises, for ground that still has something to show from near by. */
function withOctaves(graph: NoiseGraphInput, more: number): NoiseGraphInput {
  const nodes = Object.entries(graph.nodes ?? {}).map(([id, node]) => {
    const octaveCount = node.params?.octaveCount;
    return [
      id,
      typeof octaveCount === 'number' ? { ...node, params: { ...node.params, octaveCount: octaveCount + more } } : node,
    ] as const;
  });
  return { ...graph, nodes: Object.fromEntries(nodes) };
}

function addEarth(tx: Transaction, name: string) {
  const biome = (use: keyof typeof palettes, latitude: number) => ({
    [use.toLowerCase()]: { name: use, latitude, gradient: addPalette(tx, name, use) },
  });
  return {
    noise: addGraph(tx, name, withOctaves(noisePresets.continents, 4)),
    biomes: { ...biome('Tropics', 0), ...biome('Desert', 17), ...biome('Forest', 33), ...biome('Ice', 64) },
    ocean: addPalette(tx, name, 'Ocean'),
    borderBlend: 0,
    clouds: 0.45,
  };
}

/** A new planet's fields. Its gradients and its noise graph are added on the way. */
export type Template = (tx: Transaction, name: string) => InferInput<typeof planetKind.schema>;

export const earthLike: Template = (tx, name) => ({ tilt: 20, detail: 192, ambient: 0.4, terrain: addEarth(tx, name) });

export const moon: Template = (tx, name) => {
  const gradient = addPalette(tx, name, 'Dust');
  return {
    tilt: 7,
    spin: 1,
    detail: 192,
    ambient: 0.25,
    atmosphere: { strength: 0 },
    terrain: {
      noise: addGraph(tx, name, craters),
      relief: 0.06,
      // No crater is so deep as to have a sea in it.
      seaLevel: -1,
      ocean: gradient,
      biomes: { dust: { name: 'Dust', gradient } },
      cliffColor: '#b8b4ac',
      cliffSlope: 40,
    },
  };
};

export const ringedGiant: Template = (tx, name) => ({
  type: 'gas',
  tilt: 22,
  ambient: 0.4,
  gas: { surface: addPalette(tx, name, 'Bands') },
  atmosphere: { color: '#ffd2a8', strength: 0.45, height: 0.06 },
  rings: { gradient: addPalette(tx, name, 'Rings') },
});

/** Whether a planet has never been of a type, and so has none of the gradients of that. */
export const isNewTo = ({ gas, terrain }: Planet, type: Planet['type']): boolean =>
  type === 'gas' ? !gas.surface : !terrain.noise && !terrain.ocean && Object.keys(terrain.biomes).length === 0;

/** Keeps all else, the settings of its last type too, and adds what the new type needs. */
export function changeType(tx: Transaction, id: string, planet: Planet, type: Planet['type']): void {
  tx.change(planetKind, id, { type });
  if (!isNewTo(planet, type)) return;
  const { name } = planet;
  tx.change(
    planetKind,
    id,
    type === 'gas' ? { gas: { surface: addPalette(tx, name, 'Bands') } } : { terrain: addEarth(tx, name) },
  );
}
