import type { Key } from '../keys';
import type { Gradient } from '../kind';

export interface Preset {
  readonly name: string;
  readonly space: Gradient['space'];
  readonly keys: readonly Key[];
}

/** `colors` is by time, in percent. */
export function preset(name: string, colors: Readonly<Record<number, string>>, step?: Key['step']): Preset {
  const keys = Object.entries(colors).map(([percent, color]) => ({ time: Number(percent) / 100, color }));
  return { name, space: 'oklab', keys: step ? keys.map((key) => ({ ...key, step })) : keys };
}

export const createPresets = (): Preset[] => [
  preset('Afterglow', { 0: '#ffd08a', 18: '#ff8a66', 42: '#b8478f', 70: '#402d7a', 100: '#0e1233' }),
  preset('Noon', { 0: '#e9f5fb', 25: '#a5d3f5', 100: '#2a68cc' }),
  preset('Aurora', { 0: '#071426', 35: '#0d6b6b', 58: '#55f2a6', 78: '#6c8cf5', 100: '#3a1466' }, 'smooth'),
  preset('Lagoon', { 0: '#8af0dc', 14: '#2cc0cf', 42: '#1173b8', 100: '#082561' }),
  preset('Highlands', { 0: '#e6d5a0', 7: '#79ad4c', 32: '#2f7339', 60: '#86794f', 80: '#8b8480', 92: '#ffffff' }),
  preset('Canyon', { 0: '#47201c', 30: '#a3452b', 55: '#d9874a', 72: '#b8603a', 100: '#f7dcae' }),
  preset('Glacier', { 0: '#0c2a4d', 45: '#3f92bd', 78: '#b5e6ef', 100: '#ffffff' }),
  preset('Magma flow', { 0: '#120a0d', 35: '#6e1414', 62: '#e8490f', 84: '#ffb52e', 100: '#fff6cf' }),
  preset('Flame', { 0: '#fffbe0', 20: '#ffcf4a', 50: '#f5591bdd', 78: '#59201a77', 100: '#22222200' }),
  preset('Mist', { 0: '#dfe8f500', 50: '#dfe8f5cc', 100: '#dfe8f500' }, 'smooth'),
  preset('Vitality', { 0: '#e5383b', 45: '#ffc233', 100: '#3ddc84' }),
  preset('Arcade', { 0: '#22e1ff', 50: '#8a4dff', 100: '#ff3d9a' }),
  preset('Brass', { 0: '#4a3110', 35: '#c9973a', 50: '#fff0b8', 66: '#b07f2b', 100: '#5c3d14' }, 'smooth'),
  preset('Toon shade', { 0: '#2e2a52', 30: '#6f6396', 55: '#c9b6c9', 80: '#fff4e0' }, 'constant'),
];
