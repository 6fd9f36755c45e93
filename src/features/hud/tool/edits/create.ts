import { newId, type Transaction } from 'midplay';
import { isEqual } from 'midplay/json';
import { uniqueName } from 'midplay/schema';
import { type HudElement, type HudElementInput, hudElementKind, hudSceneKind } from '../../kind';
import { flowAxis, type Pair } from '../../layout/placement';
import type { Branch } from '../../layout/tree';
import { ancestorsOf, type EditedHud, elementItem, sceneItem } from '../edited-hud';
import { pairOf, toFactor } from './fit';

interface Template {
  readonly label: string;
  readonly icon: string;
  /** Pixels at 1920×1080. */
  readonly size: Pair;
  readonly fields?: Partial<HudElementInput>;
}

const markers = { player: { shape: 'arrow', size: 30, heading: true, order: 1 } } as const;

export const templates: Record<HudElement['type'], Template> = {
  text: {
    label: 'Text',
    icon: 'M3.5 5V3.5h9V5M8 3.5v9M6 12.5h4',
    size: [360, 56],
    fields: { text: 'Text', font: { size: 40, outline: 3 } },
  },
  image: { label: 'Image', icon: 'M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.5 5.8v.1', size: [160, 160] },
  panel: { label: 'Panel', icon: 'M2 3h12v10H2zM2 6h12', size: [560, 400] },
  button: {
    label: 'Button',
    icon: 'M4 4.5h8a3.5 3.5 0 0 1 0 7H4a3.5 3.5 0 0 1 0-7zM5 8h6',
    size: [320, 88],
    fields: { text: 'Button', font: { bold: true } },
  },
  bar: { label: 'Bar', icon: 'M1.5 5.5h13v5h-13zM4 7.5v1M6 7.5v1M8 7.5v1', size: [400, 32], fields: { max: 100 } },
  slider: { label: 'Slider', icon: 'M1.5 8H8M12 8h2.5M8 8a2 2 0 1 0 4 0 2 2 0 0 0-4 0', size: [400, 56] },
  checkbox: {
    label: 'Checkbox',
    icon: 'M2.5 2.5h11v11h-11zM5 8l2.2 2.3L11 5.7',
    size: [400, 52],
    fields: { text: 'Checkbox' },
  },
  group: { label: 'Group', icon: 'M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M5.5 6.3h5M5.5 9.7h5', size: [480, 320] },
  minimap: {
    label: 'Minimap',
    icon: 'M2 4l4-1.5 4 1.5 4-1.5V12l-4 1.5L6 12l-4 1.5zM6 2.5V12M10 4v9.5',
    size: [280, 280],
    fields: { map: { markers } },
  },
  slot: { label: 'Slot', icon: 'M5 2.5H2.5v11H5M11 2.5h2.5v11H11M8 6v4M6 8h4', size: [280, 200] },
};
export const sceneIcon = 'M1.5 3h13v8.5h-13zM5.5 14h5';

export const nextOrder = (siblings: readonly { order: number }[]) =>
  Math.max(-1, ...siblings.map(({ order }) => order)) + 1;
export const namesOf = (siblings: readonly { name: string }[]) => new Set(siblings.map(({ name }) => name));
export const holdsChildren = ({ element }: Branch) => element.type === 'group' || element.type === 'panel';

function fromTemplate(type: HudElement['type'], reference: Pair = [1920, 1080]) {
  const { label, size, fields } = templates[type];
  const factors = pairOf((axis) => toFactor(size[axis], axis ? 1080 : (1080 * reference[0]) / reference[1]));
  return { name: label, type, anchor: 'center', size: factors, ...fields } as const;
}

/** Adds an empty scene, and returns its id. A game's first scene shows from the start. */
function addScene({ scenes }: EditedHud, tx: Transaction, name: string): string {
  const id = newId();
  const others = [...scenes.values()];
  tx.add(hudSceneKind, id, {
    name: uniqueName(name, namesOf(others)),
    order: nextOrder(others),
    visible: others.length === 0,
  });
  return id;
}

/** Adds a modal scene that already has a way out, and returns its id. */
export function addScreen(hud: EditedHud, tx: Transaction): string {
  const scene = addScene(hud, tx, 'Screen');
  tx.change(hudSceneKind, scene, { modal: true, back: [{ do: 'pop' }] });
  tx.add(hudElementKind, newId(), { name: 'Backdrop', scene, type: 'panel', stretch: 'screen' });
  const back = { name: 'Back', text: 'Back', order: 1, offset: [0, 0.25], actions: [{ do: 'pop' }] } as const;
  tx.add(hudElementKind, newId(), { ...fromTemplate('button'), scene, ...back });
  return scene;
}

export function createScene(hud: EditedHud): void {
  hud.tool.edit('Add scene', (tx) => hud.tool.selection.set([sceneItem(addScene(hud, tx, 'Scene'))]));
}

/** The middle, or the first step away from it that no sibling has, so that new elements don't hide each other. */
function freeOffset(siblings: readonly HudElement[], step = 0): Pair {
  const offset = pairOf((axis) => toFactor(step * 40, axis ? 1080 : 1920));
  const isTaken = siblings.some((each) => each.anchor === 'center' && isEqual(each.offset, offset));
  return isTaken && step < 10 ? freeOffset(siblings, step + 1) : offset;
}

/** Adds an element in the middle of the selected panel or group, or else of the scene. */
export function createElement(hud: EditedHud, type: HudElement['type']): void {
  const chosen = hud.selected.at(-1);
  const parent = chosen && [...ancestorsOf(chosen), chosen].findLast(holdsChildren);
  const id = newId();
  const isMade = hud.tool.edit(`Add ${type}`, (tx) => {
    const scene = hud.scene ?? addScene(hud, tx, 'HUD');
    const siblings = (parent?.children ?? hud.trees.get(scene) ?? []).map(({ element }) => element);
    const fields = fromTemplate(type, hud.scenes.get(scene)?.reference);
    const name = uniqueName(fields.name, namesOf(siblings));
    tx.add(hudElementKind, id, {
      ...fields,
      name,
      scene,
      order: nextOrder(siblings),
      ...(flowAxis(parent?.element) === undefined && { offset: freeOffset(siblings) }),
      ...(parent && { parent: parent.id }),
    });
  });
  if (isMade) hud.tool.selection.set([elementItem(id)]);
}
