import { newId } from 'midplay';
import { type Item, roundPoint, type ToolContext } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import { uniqueName } from 'midplay/schema';
import { Box3, Matrix4, Ray, Vector3 } from 'three';
import { groupKind } from '../../parents/kind';
import { holderOn } from './joining';
import { isSameRecord, type Parenting } from './parenting';
import { standing, writePose } from './pose-change';

export const groupIcon = 'M2 4.5V2h2.5M11.5 2H14v2.5M14 11.5V14h-2.5M4.5 14H2v-2.5M4.5 4.5h4v4h-4zM8.5 7h3v4.5H7V8.5';

/** In the world. The bounds of what is a line are only a frame for the camera. */
export function extentOf(viewport: Viewport, item: Item): Box3 {
  const points = viewport
    .lineOf(item)
    ?.map((point) => ('x' in point ? new Vector3().copy(point) : new Vector3(...point)));
  return points ? new Box3().setFromPoints(points) : viewport.boundsOf(item);
}

/** The middle of the foot of some things, in the world. */
export function footOf(viewport: Viewport, items: readonly Item[]): Vector3 {
  const box = items.reduce((all, item) => all.union(extentOf(viewport, item)), new Box3());
  const half = box.getSize(new Vector3()).multiplyScalar(0.5);
  return box.getCenter(new Vector3()).addScaledVector(viewport.up, -Math.abs(half.dot(viewport.up)));
}

/** Where something that takes the place of these should stand: under their common parent, at their foot. */
export function placeFor(viewport: Viewport, parenting: Parenting, items: readonly Item[]) {
  const parent = parenting.commonParentOf(items);
  const frame = parenting.frameOf(parent, { kind: groupKind });
  const toWorld = frame.clone().premultiply(parenting.family.rootOf(groupKind)?.matrixWorld ?? new Matrix4());
  const position = roundPoint(footOf(viewport, items).applyMatrix4(toWorld.invert()).toArray(), 3);
  return { parent, pose: { position }, frame: frame.multiply(new Matrix4().setPosition(...position)) };
}

/** Puts in the keymap the commands that change who holds what. */
export function addGrouping(tool: ToolContext, viewport: Viewport, parenting: Parenting) {
  const { document, selection } = tool;
  const { family } = parenting;
  const hasChildKind = () => selection.items.some(({ kind }) => family.canBeChild(kind));

  function group(): void {
    const items = parenting.selected;
    const { parent, pose, frame } = placeFor(viewport, parenting, items);
    const made = { kind: groupKind, id: newId() };
    const name = uniqueName(
      'Group',
      new Set(document.ids(groupKind).map((id) => document.get(groupKind, id)?.name ?? '')),
    );
    const isMade = tool.edit('Group', (tx) => {
      tx.set(groupKind, made.id, [], standing({ name }, pose, parent));
      for (const item of items) writePose(tx, item, parenting.poseIn(item, frame), made);
    });
    if (isMade) selection.set([made]);
  }

  function ungroup(): void {
    const groups = parenting.selected.filter(({ kind }) => kind === groupKind);
    const freed = groups.flatMap((each) => family.childrenOf(each));
    const isMade = tool.edit('Ungroup', (tx) => {
      for (const each of groups) {
        for (const child of family.childrenOf(each)) parenting.move(tx, child, parenting.parentOf(each));
        tx.remove(groupKind, each.id);
      }
    });
    if (isMade) selection.set(freed);
  }

  function join(): void {
    const items = parenting.selected;
    const isOther = (source: Item) =>
      !selection.has({ kind: source.kind, id: source.id }) && !parenting.isCarried(source);
    const found = items.flatMap((item) => {
      const down = new Ray(footOf(viewport, [item]).addScaledVector(viewport.up, 0.05), viewport.up.clone().negate());
      const holder = holderOn(tool, viewport, family, down, isOther);
      return holder ? [{ item, holder }] : [];
    });
    const [first] = found;
    if (!first) throw new Error('There is no room or prop under it.');
    const isMade = tool.edit('Join', (tx) => {
      for (const { item, holder } of found) parenting.move(tx, item, holder);
    });
    const isOne = found.every(({ holder }) => isSameRecord(holder, first.holder));
    const subject = items.length > 1 ? `${found.length} of ${items.length} now move` : 'It now moves';
    if (isMade) tool.notify(`${subject} with ${isOne ? `“${tool.titleOf(first.holder)}”` : 'what they stand on'}.`);
  }

  const hasGroups = () => !document.kinds.includes(groupKind) && 'This game keeps something else under “groups”.';
  const whyFixed = () => parenting.whyFixed(parenting.selected);
  const inEveryTool = true;
  return {
    group: tool.command({
      ...{ name: 'groups.group', label: 'Group', keys: 'Mod+KeyG', icon: groupIcon, inEveryTool },
      disabled: () => hasGroups() || whyFixed() || tool.cannotAdd(groupKind),
      run: group,
    }),
    ungroup: tool.command({
      ...{ name: 'groups.ungroup', label: 'Ungroup', keys: 'Mod+Shift+KeyG', icon: groupIcon, inEveryTool },
      when: () => selection.ids(groupKind).some((id) => !document.get(groupKind, id)?.edits),
      disabled: () => tool.cannotAdd(groupKind),
      run: ungroup,
    }),
    join: tool.command({
      ...{ name: 'groups.join', label: 'Join what it stands on', keys: 'Mod+KeyJ', inEveryTool },
      hint: 'It then moves, is copied and is deleted with that room or prop',
      icon: 'M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 0 1-4-4l1-1',
      when: hasChildKind,
      disabled: whyFixed,
      run: join,
    }),
    leave: tool.command({
      ...{ name: 'groups.leave', label: 'Take out of its parent', keys: 'Alt+KeyJ', inEveryTool },
      icon: 'M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 0 1-4-4l1-1M3 3l2 2M11 11l2 2',
      when: () => selection.items.some((item) => parenting.parentOf(item)),
      disabled: whyFixed,
      run: () => parenting.moveAll(selection.items, undefined),
    }),
  };
}
