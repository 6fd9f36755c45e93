import { ancestorsOf, type Branch } from '../layout/tree';
import { type HudValue, isValue } from '../state/values';
import type { EditedHud } from './edited-hud';
import { ownWiring } from './wiring';

/** The list that an element is repeated by. */
export const listAround = (branch: Pick<Branch, 'parent'>) =>
  ancestorsOf(branch).findLast(({ element }) => element.type === 'list');

/** An object's fields under `item.`, with those that its class has getters for. */
function fieldsOf(item: object): [string, unknown][] {
  const described = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(item) ?? {}));
  const getters = described.flatMap(([key, { get }]) => (get && !(key in {}) ? key : []));
  return [...Object.keys(item), ...getters].slice(0, 64).map((key) => [`item.${key}`, Reflect.get(item, key)]);
}

/** What the first row of the list round the selected element has under each name. */
export function rowFields({ selected: [piece], runtime }: EditedHud): [string, unknown][] {
  const list = piece && listAround(piece)?.element;
  if (!list) return [];
  const [item = 1] = (list.value ? runtime.state.lists.get(list.value) : list.options) ?? [];
  return [['row', 1], ['item', item], ...(typeof item === 'object' && item ? fieldsOf(item) : [])];
}

/** The values that the selected element can read, as they are now. */
export function valuesAtHand(hud: EditedHud): Map<string, HudValue> {
  const inRow = rowFields(hud).flatMap(([name, value]) => (isValue(value) ? [[name, value] as const] : []));
  const unset = [...ownWiring(hud).written].map(([name, value]) => [name, value] as const);
  return new Map([...unset, ...hud.runtime.state.values, ...inRow]);
}

export const namesOfType = (hud: EditedHud, ...types: string[]) =>
  [...valuesAtHand(hud)].flatMap(([name, value]) => (types.includes(typeof value) ? name : []));
