import type { Document } from 'midplay';
import type { Item, Panel, ToolContext } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import type { Ray } from 'three';
import { worldLink } from '../../link';
import type { Family } from '../../parents/family';
import { groupKind } from '../../parents/kind';

type Joins = 'rooms' | 'anything' | 'nothing';

/** One choice for each editor, whichever tool is placing. */
const settings = new WeakMap<Document, { joins: Joins }>();

function settingOf({ document }: ToolContext): { joins: Joins } {
  const setting = settings.get(document) ?? { joins: 'rooms' };
  settings.set(document, setting);
  return setting;
}

/** The groups that hold a prefab's parts while they are edited. */
export const openGroups = (document: Document): string[] =>
  document.ids(groupKind).filter((id) => document.get(groupKind, id)?.edits);

/** The room, the prop or the planet that is the first solid thing on a ray, if that is one. */
export function holderOn(
  { document }: ToolContext,
  viewport: Viewport,
  family: Family,
  ray: Ray,
  accepts?: (item: Item) => boolean,
): Item | undefined {
  const hit = worldLink.find(document)?.pick(ray, { accepts, isSolid: true, camera: viewport.camera });
  const ground = viewport.groundAt(ray, accepts);
  // A room's floor may be level with the ground.
  const isFirst = hit && ground && hit.distance < ground.distanceTo(ray.origin) + 1e-3;
  const holder = isFirst ? hit.source : viewport.footingOn(ray, accepts)?.item;
  if (!holder || !family.canBeParent(holder.kind)) return undefined;
  const { kind, id } = holder;
  // A room that the game shows for one run is in no file.
  return document.get(kind, id) === undefined ? undefined : { kind, id };
}

/** The parent for something that is placed by a click along a ray. */
export function parentForClick(tool: ToolContext, viewport: Viewport, family: Family, ray: Ray): Item | undefined {
  const [open] = openGroups(tool.document);
  if (open !== undefined) return { kind: groupKind, id: open };
  const { joins } = settingOf(tool);
  const holder = joins === 'nothing' ? undefined : holderOn(tool, viewport, family, ray);
  if (!holder || joins === 'anything') return holder;
  // What is put on a room's table is in the room.
  return [holder, ...family.ancestorsOf(holder)].find(({ kind }) => !family.canBeChild(kind));
}

export function listJoining(tool: ToolContext, panel: Panel): void {
  panel.state(settingOf(tool)).choice('joins', {
    label: 'Joins',
    hint: 'What a new thing becomes a part of, so that it moves, is copied and is deleted with that',
    options: { 'Its room or planet': 'rooms', 'What it’s put on': 'anything', Nothing: 'nothing' },
  });
}
