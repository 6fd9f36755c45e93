import { newId, type Transaction } from 'midplay';
import { copyName, type Item, round, roundPoint, type ToolContext } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import { isObject, type Json, type JsonObject } from 'midplay/json';
import { type Object3D, Vector3 } from 'three';
import * as v from 'valibot';
import { isSetByGame } from '../game-changes';
import { copyId, splitCopyId } from '../ids';
import { objectKind } from '../kind';
import { propertyAt } from '../properties';
import { worldBounds } from './extent';
import { type Items, nodesOf, outermost } from './items';

/** One copied object. Its records' ids have this in place of the token that each paste makes up. */
const blank = '+?';

const clipSchema = /* @__PURE__ */ v.array(
  v.object({ name: v.string(), original: v.string(), records: v.array(v.tuple([v.string(), v.unknown()])) }),
);

/** Copies and pastes the game's objects, with the edits of all that is inside them. */
export function createClips(tool: ToolContext, viewport: Viewport, items: Items) {
  const { view } = items;

  function clipOf(object: Object3D): Json[] {
    const id = items.idOf(object);
    if (id === undefined) return [];
    // A copy of a copy is made from the same original, so that it outlasts the first.
    const own = view.copies.all.has(id) ? splitCopyId(id) : undefined;
    const nodes = nodesOf(object);
    const edits = nodes.flatMap((node) => view.editsOf(node));
    const innerTokens = new Set(edits.flatMap((edit) => (edit.id !== id && view.copies.all.get(edit.id)?.token) || []));

    function renamed(inner: string): string {
      const { token = '', original = inner } = splitCopyId(inner) ?? {};
      if (token === own?.token) return blank + original;
      return innerTokens.has(token) ? copyId(token, renamed(original)) : blank + inner;
    }

    const original = own?.original ?? id;
    const parts = edits.filter((edit) => edit.object !== object).map((edit) => [renamed(edit.id), fieldsOf(edit.id)]);
    const { label, ...fields } = fieldsOf(id);
    const root = { ...fields, ...(label && { label: copyName(`${label}`) }), ...poseBeside(object), copy: true };
    return [{ name: items.nameOf(object), original, records: [[blank + original, root], ...parts] }];
  }

  /** Materials are shared with the original, so their edits already show on a copy. */
  function fieldsOf(id: string): JsonObject {
    const stored = tool.document.stored(objectKind, id);
    return Object.fromEntries(Object.entries(isObject(stored) ? stored : {}).filter(([key]) => key !== 'materials'));
  }

  /** Edge to edge with the original, as tiles lie, unless that is out of sight. */
  function poseBeside(object: Object3D): JsonObject {
    const at = object.getWorldPosition(new Vector3());
    const bounds = worldBounds(object);
    const eye = viewport.camera.getWorldPosition(new Vector3());
    at.x += Math.min(bounds.max.x - bounds.min.x, Math.max(bounds.distanceToPoint(eye), 10));
    const position = roundPoint(object.parent?.worldToLocal(at).toArray() ?? [0, 0, 0], 6);
    // What the game turns would otherwise be copied at another angle on each start.
    const moving = ['rotation', 'scale'].filter((key) => isSetByGame(object, [key]));
    const numbersAt = (key: string) => [propertyAt(object, [key])?.read()].flat().map((part) => round(Number(part)));
    return { ...Object.fromEntries(moving.map((key) => [key, numbersAt(key)])), position };
  }

  return {
    copy: (selected: readonly Item[]): Json => outermost(items.objectsOf(selected)).flatMap(clipOf),

    paste(tx: Transaction, content: Json): Item[] {
      const clips = v.safeParse(clipSchema, content);
      if (!clips.success) throw new Error('The copied objects are damaged. Copy them again.');
      return clips.output.map(({ name, original, records }) => {
        const source = items.objectOf({ id: original });
        if (!source) throw new Error(`“${name}” can’t be pasted: this level doesn’t have the object that it copies.`);
        const refusal = view.copyView.whyNot(source);
        if (refusal) throw new Error(`“${name}” can’t be copied: ${refusal}.`);
        const token = newId();
        for (const [id, record] of records) tx.set(objectKind, id.replace(blank, copyId(token, '')), [], record);
        return { kind: objectKind, id: copyId(token, original) };
      });
    },
  };
}
