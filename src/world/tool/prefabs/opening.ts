import { type Document, newId, type Transaction } from 'midplay';
import type { Item, ToolContext } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import { isEqual, isObject, valueAt } from 'midplay/json';
import { Matrix4, Ray, Vector3 } from 'three';
import { groupKind } from '../../parents/kind';
import { propKind } from '../../props/kind';
import { propPosition } from '../../props/pose';
import { partKinds, prefabKind } from '../../stored/kind';
import { type Previews, type StoredPrefabs, storedPrefabsLink } from '../../stored/stored-prefabs';
import { openGroups } from '../parents/joining';
import type { Parenting } from '../parents/parenting';
import { referenceTo } from '../parents/pose-change';
import { describeBrokenLinks } from './broken-links';
import { canBePart, packGroup, prefabsAmong, unpack } from './packing';

/** Why a prefab can't be put in the one that is open, if it can't. */
export function whyCyclic(document: Document, prefab: string): string | undefined {
  const stored = storedPrefabsLink.find(document);
  const open = document.get(groupKind, openGroups(document)[0] ?? '')?.edits?.prefab;
  if (open === undefined || !stored?.holds(prefab, open)) return undefined;
  return `“${stored.nameOf(prefab)}” can’t be a part of “${stored.nameOf(open)}”, which would hold itself.`;
}

/**
 * Takes placed prefabs apart: for good, or to edit the prefab. An open prefab is an ordinary group, so every tool works
 * on its parts, and undo, a reload and another tab all find it as it was.
 */
export class PrefabOpening {
  #open?: readonly string[];
  #previews?: Previews;

  constructor(
    private readonly tool: ToolContext,
    private readonly viewport: Viewport,
    private readonly parenting: Parenting,
    private readonly stored: StoredPrefabs,
  ) {
    tool.on('change', ({ records }) => {
      if (records.some(({ kind }) => kind === groupKind.name)) this.#open = undefined;
      this.#previews = undefined;
    });
    stored.previewer = () => {
      this.#previews ??= this.#preview();
      return this.#previews;
    };
    tool.onDispose(() => {
      stored.previewer = undefined;
    });
  }

  /** The group of the prefab that is being edited. */
  get groupId(): string | undefined {
    this.#open ??= openGroups(this.tool.document);
    return this.#open[0];
  }

  /** The selected props that are of prefabs made in the editor. */
  get selectedProps(): string[] {
    const { document, selection } = this.tool;
    const made = new Set(this.stored.ids);
    return made.size > 0
      ? selection.ids(propKind).filter((id) => made.has(document.get(propKind, id)?.prefab ?? ''))
      : [];
  }

  unpackSelected(): void {
    const { tool } = this;
    const groups = new Map(this.selectedProps.map((id) => [id, newId()]));
    const isMade = tool.edit('Unpack', (tx) => {
      for (const [propId, groupId] of groups) this.#turnIntoGroup(tx, propId, groupId);
      // Last, since a child may itself have become a group.
      for (const [propId, groupId] of groups) {
        for (const { kind, id } of this.parenting.family.childrenOf({ kind: propKind, id: propId })) {
          const became = kind === propKind ? groups.get(id) : undefined;
          const child: Item = became === undefined ? { kind, id } : { kind: groupKind, id: became };
          tx.set(child.kind, child.id, ['parent'], referenceTo({ kind: groupKind, id: groupId }));
        }
      }
    });
    if (isMade) tool.selection.set([...groups.values()].map((id) => ({ kind: groupKind, id })));
  }

  /** Opens a prefab in the place of one of its props, or else a copy of it in the middle of the view. */
  edit(prefab: string, propId?: string): void {
    const { tool, parenting, stored } = this;
    const id = newId();
    // What stands on the prop would become a part of the prefab.
    const wasPlaced = propId !== undefined && parenting.family.childrenOf({ kind: propKind, id: propId }).length === 0;
    const isMade = tool.edit('Edit prefab', (tx) => {
      if (wasPlaced) this.#turnIntoGroup(tx, propId, id);
      else {
        tx.add(groupKind, id, { name: stored.nameOf(prefab), position: this.#freeSpot(prefab, propId) });
        unpack(tx, tool.document, prefab, id);
      }
      tx.change(groupKind, id, { edits: { prefab, wasPlaced } });
    });
    if (isMade) tool.selection.set([{ kind: groupKind, id }]);
  }

  async finish(): Promise<void> {
    const { tool, parenting, groupId = '' } = this;
    const text = describeBrokenLinks(tool, parenting.family.descendantsOf([{ kind: groupKind, id: groupId }]));
    if (text && !(await tool.ask({ title: 'Finish the prefab?', text, answers: ['Finish'] }))) return;
    this.close(true);
  }

  /** Closes the open prefab, with or without what was done to it. */
  close(keeps: boolean): void {
    const { tool, parenting, groupId = '' } = this;
    const { document } = tool;
    const { prefab, wasPlaced } = document.get(groupKind, groupId)?.edits ?? {};
    if (prefab === undefined) return;
    const parts = packGroup(document, parenting, groupId);
    if (keeps && !parts.props && !parts.entities) throw new Error('A prefab needs at least one prop or entity.');
    const group = { kind: groupKind, id: groupId };
    const held = parenting.family.descendantsOf([group]);
    const stranger = held.find((item) => !canBePart(item));
    const cycle =
      keeps &&
      prefabsAmong(document, held)
        .map((id) => whyCyclic(document, id))
        .find(Boolean);
    if (cycle) throw new Error(`${cycle} Take it out first.`);
    if (stranger) throw new Error(`“${tool.titleOf(stranger)}” can’t be a part of a prefab. Take it out first.`);
    const stored = document.stored(groupKind, groupId);
    const { name, edits: _closed, ...pose } = isObject(stored) ? stored : {};
    const propId = newId();
    const isMade = tool.edit(keeps ? 'Change prefab' : 'Discard prefab edits', (tx) => {
      // It may have been deleted meanwhile, in another tab.
      if (keeps && !document.get(prefabKind, prefab)) tx.set(prefabKind, prefab, [], { name });
      for (const kind of keeps ? partKinds : []) {
        if (!isEqual(parts[kind], valueAt(document.stored(prefabKind, prefab), [kind])))
          tx.set(prefabKind, prefab, [kind], parts[kind]);
      }
      for (const { kind, id } of [group, ...held]) tx.remove(kind, id);
      if (wasPlaced)
        tx.set(propKind, propId, [], { prefab, ...(name !== this.stored.nameOf(prefab) && { name }), ...pose });
    });
    if (isMade) tool.selection.set([wasPlaced ? { kind: propKind, id: propId } : { kind: prefabKind, id: prefab }]);
  }

  #turnIntoGroup(tx: Transaction, propId: string, groupId: string): void {
    const { document } = this.tool;
    const stored = document.stored(propKind, propId);
    const { prefab, ...fields } = isObject(stored) ? stored : {};
    tx.remove(propKind, propId);
    tx.set(groupKind, groupId, [], { ...fields, name: fields.name || this.stored.nameOf(String(prefab)) });
    unpack(tx, document, String(prefab), groupId);
  }

  #freeSpot(prefab: string, besideId?: string) {
    const { viewport, parenting, stored } = this;
    const root = parenting.family.rootOf(groupKind);
    const beside =
      besideId === undefined ? undefined : parenting.family.matrixOf({ kind: propKind, id: besideId }, root);
    const { min, max } = stored.modelOf(prefab).bounds;
    if (beside) return propPosition(new Vector3(max.x - min.x + 1, 0, 0).applyMatrix4(beside));
    const eye = viewport.camera.getWorldPosition(new Vector3());
    const point = viewport.groundAt(new Ray(eye, viewport.aim.point.sub(eye).normalize())) ?? viewport.aim.point;
    return propPosition(point.applyMatrix4(root?.matrixWorld.clone().invert() ?? new Matrix4()).round());
  }

  #preview(): Previews {
    const { tool, parenting, groupId } = this;
    const { document } = tool;
    const prefab = groupId === undefined ? undefined : document.get(groupKind, groupId)?.edits?.prefab;
    const record = prefab === undefined ? undefined : document.get(prefabKind, prefab);
    if (groupId === undefined || prefab === undefined || !record) return new Map();
    const { name, collider } = record;
    const parts = packGroup(document, parenting, groupId);
    return new Map(parts.props || parts.entities ? [[prefab, prefabKind.parse({ name, collider, ...parts })]] : []);
  }
}
