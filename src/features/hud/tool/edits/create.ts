import { newId, type Transaction } from 'midplay';
import { isEqual } from 'midplay/json';
import { uniqueName } from 'midplay/schema';
import { type HudElement, hudElementKind, hudSceneKind, scrolls } from '../../kind';
import { flowAxis, otherAxis, type Pair } from '../../layout/placement';
import { ancestorsOf, type Branch } from '../../layout/tree';
import { type EditedHud, elementItem, sceneItem } from '../edited-hud';
import { ownWiring } from '../wiring';
import { pairOf, toFactor } from './fit';
import { templates } from './templates';

export const nextOrder = (siblings: readonly { order: number }[]) =>
  Math.max(-1, ...siblings.map(({ order }) => order)) + 1;
export const namesOf = (siblings: readonly { name: string }[]) => new Set(siblings.map(({ name }) => name));

/** A list holds only its row, and that may be a button with an icon and words on it. */
export const holdsChildren = ({ element: { type }, parent, children }: Branch) =>
  type === 'list'
    ? children.length === 0
    : type === 'group' ||
      type === 'panel' ||
      type === 'scroll' ||
      (type === 'button' && parent?.element.type === 'list');

function fromTemplate(type: HudElement['type'], reference: Pair = [1920, 1080]) {
  const { label, size, fields } = templates[type];
  const factors = pairOf((axis) => toFactor(size[axis], axis ? 1080 : (1080 * reference[0]) / reference[1]));
  return { name: label, type, anchor: 'center', size: factors, ...fields } as const;
}

/** Adds an empty scene, and returns its id. A game's first scene shows from the start. */
export function addScene({ scenes }: EditedHud, tx: Transaction, name: string): string {
  const id = newId();
  const others = [...scenes.values()];
  tx.add(hudSceneKind, id, {
    name: uniqueName(name, namesOf(others)),
    order: nextOrder(others),
    visible: others.length === 0,
  });
  return id;
}

/** Adds a modal scene that hides those under it and already has a way out, and returns its id. */
export function addScreen(hud: EditedHud, tx: Transaction): string {
  const scene = addScene(hud, tx, 'Screen');
  tx.change(hudSceneKind, scene, { modal: true, covers: true, visible: null, back: [{ do: 'pop' }] });
  tx.add(hudElementKind, newId(), { name: 'Backdrop', scene, type: 'panel', stretch: 'screen' });
  const back = { name: 'Back', text: 'Back', order: 1, offset: [0, 0.25], actions: [{ do: 'pop' }] } as const;
  tx.add(hudElementKind, newId(), { ...fromTemplate('button'), scene, ...back });
  return scene;
}

/** A game's first scene is its HUD. Any other is a screen, unless it is asked for as a layer. */
export function createScene(hud: EditedHud, { isLayer = hud.scenes.size === 0 } = {}): void {
  hud.tool.edit(isLayer ? 'Add layer' : 'Add scene', (tx) => {
    const id = isLayer ? addScene(hud, tx, hud.scenes.size === 0 ? 'HUD' : 'Layer') : addScreen(hud, tx);
    if (isLayer) tx.change(hudSceneKind, id, { visible: true });
    hud.tool.selection.set([sceneItem(id)]);
  });
}

/** The middle, or the first step away from it that no sibling has, so that new elements don't hide each other. */
function freeOffset(siblings: readonly HudElement[], step = 0): Pair {
  const offset = pairOf((axis) => toFactor(step * 40, axis ? 1080 : 1920));
  const isTaken = siblings.some((each) => each.anchor === 'center' && isEqual(each.offset, offset));
  return isTaken && step < 10 ? freeOffset(siblings, step + 1) : offset;
}

/** A value that no control has yet, so that a new one works by itself. */
function freeValue(hud: EditedHud, wanted: string): string {
  const isTaken = (name: string) => ownWiring(hud).written.has(name) || hud.runtime.state.values.has(name);
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}${count}`;
  return name;
}

/** The fields that put a new element last in a parent, or at the top of a scene. */
export function lastIn(hud: EditedHud, scene: string, parent: Branch | undefined, name: string) {
  const siblings = (parent?.children ?? hud.trees.tops(scene)).map(({ element }) => element);
  return {
    name: uniqueName(name, namesOf(siblings)),
    scene,
    order: nextOrder(siblings),
    ...(flowAxis(parent?.element) === undefined && { offset: freeOffset(siblings) }),
    ...(parent && { parent: parent.id }),
  };
}

/** Adds an element in the middle of the selected panel or group, or else of the scene. */
export function createElement(hud: EditedHud, type: HudElement['type']): void {
  const chosen = hud.selected.at(-1);
  // A list is never put in a list.
  const around = chosen ? [...ancestorsOf(chosen), chosen] : [];
  const outer = around.findIndex(({ element }) => element.type === 'list');
  const parent = (type === 'list' && outer >= 0 ? around.slice(0, outer) : around).findLast(holdsChildren);
  const id = newId();
  const isMade = hud.tool.edit(`Add ${templates[type].noun ?? type}`, (tx) => {
    const scene = hud.scene ?? addScene(hud, tx, 'HUD');
    const reference = hud.scenes.get(scene)?.reference;
    const fields = fromTemplate(type, reference);
    const axis = parent && scrolls(parent.element) ? flowAxis(parent.element) : undefined;
    const spans = axis !== undefined && !['image', 'minimap', 'slot'].includes(type);
    tx.add(hudElementKind, id, {
      ...fields,
      ...lastIn(hud, scene, parent, fields.name),
      ...(fields.value && { value: freeValue(hud, fields.value) }),
      ...(spans && { stretch: (['x', 'y'] as const)[otherAxis(axis)] }),
    });
    // A screen's way back stays in front, and last in the order of focus.
    const back = parent ? undefined : hud.trees.tops(scene).at(-1);
    if (back?.element.actions.some((action) => action.do === 'pop') && hud.tool.mayChange(hudElementKind, back.id))
      tx.change(hudElementKind, back.id, { order: back.element.order + 2 });
    if (type !== 'list') return;
    const button = fromTemplate('button', reference);
    const row = { name: 'Row', text: '{item}', stretch: 'x', size: [button.size[0], toFactor(72, 1080)] } as const;
    tx.add(hudElementKind, newId(), { ...button, ...row, scene, parent: id });
  });
  if (isMade) hud.tool.selection.set([elementItem(id)]);
}
