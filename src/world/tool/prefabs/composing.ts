import type { Transaction } from 'midplay';
import type { Item, ToolContext } from 'midplay/editor/shell';
import type { JsonObject } from 'midplay/json';
import { matrixIn } from 'midplay/scene';
import type { Matrix4, Object3D } from 'three';
import { groupsLink } from '../../parents/family';
import { groupKind } from '../../parents/kind';
import { storedPrefabsLink } from '../../stored/stored-prefabs';
import { isSameRecord, Parenting } from '../parents/parenting';
import { namePrefab, type PrefabQuestion } from './naming';
import { canBePart, type Parts, packThings } from './packing';

/** A prefab that a tool makes of its own records, together with things of the level. */
export interface Composition extends PrefabQuestion {
  /** Props, entities and groups, which move into it with all that is under them. It is asked again after the dialog. */
  things(): readonly Item[];
  /** Its pivot, in the space of `root`. */
  readonly frame: Matrix4;
  readonly root: Object3D;
  /** By id, props that the tool adds, about that pivot. They come first. */
  readonly props: Readonly<Record<string, JsonObject & { readonly prefab: string }>>;
  /** Its record's other fields. */
  readonly fields: JsonObject;
  /** Puts one in the place of the tool's own records, in the same undo step. */
  replace(tx: Transaction, prefab: string): void;
}

/** Asks for a name, and makes the prefab. Resolves to its id, unless that was cancelled or refused. */
export async function composePrefab(tool: ToolContext, composition: Composition): Promise<string | undefined> {
  const { document } = tool;
  const { things, frame, root, props, fields, answer } = composition;
  const stored = storedPrefabsLink.find(document);
  if (!stored) return undefined;
  const parenting = groupsLink.isUsed(document) ? new Parenting(tool) : undefined;

  function gather() {
    const all = things();
    const below = parenting?.family.descendantsOf(all) ?? [];
    const tops = all.filter(
      (thing, index) => ![...below, ...all.slice(0, index)].some((other) => isSameRecord(other, thing)),
    );
    const stranger = [...tops, ...below].find((item) => !canBePart(item));
    if (stranger) throw new Error(`“${tool.titleOf(stranger)}” can’t be a part of a prefab. Take it out first.`);
    const refusal = tops.length > 0 && parenting?.whyFixed(tops);
    if (refusal) throw new Error(refusal);
    return { tops, going: [...tops, ...below] };
  }

  const prefabs = Object.values(props).map(({ prefab }) => prefab);
  const named = await namePrefab(tool, stored, composition, { things: gather().going, prefabs });
  if (!named) return undefined;
  const { tops, going } = gather();
  const toThings = () => matrixIn(root, parenting?.family.rootOf(groupKind)).multiply(frame);
  const parts: Parts = parenting ? packThings(document, parenting, tops, toThings()) : {};
  const isMade = tool.edit(answer, (tx) => {
    named.add(tx, { ...parts, props: { ...props, ...parts.props }, ...fields });
    for (const { kind, id } of going) tx.remove(kind, id);
    composition.replace(tx, named.id);
  });
  return isMade ? named.id : undefined;
}
