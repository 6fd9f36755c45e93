import * as v from 'valibot';
import type { LayeredDocument } from '../../document/document';
import { fieldsAt, readEnvelope, versionAt } from '../../document/envelope';
import { isObject, type Json, type JsonObject } from '../../document/json';
import type { Kind } from '../../document/kind';
import { isShared, keyOfRecord, RecordSet, resourcesOf, settingsOf, targetsOf, titleOf } from '../references/links';
import { withParts } from '../references/parts';
import type { Group } from '../selection/selectables';
import type { Item } from '../selection/selection';

const format = { name: 'midplay-clip', noun: 'copy', maxMegabytes: 50 };

const roles = ['selected', 'part', 'resource'] as const;

export interface ClippedRecord {
  readonly kind: Kind;
  readonly id: string;
  readonly record: JsonObject;
  readonly role: (typeof roles)[number];
  readonly wasShared: boolean;
  /** The record as it should be where its owner isn't. */
  readonly alone?: JsonObject;
}

/** What was copied, with all that it needs to stand in another level. */
export interface Clip {
  /** The id of the level that it came from. */
  readonly level: string;
  readonly records: readonly ClippedRecord[];
  /** What the kinds that do their own copying gave. */
  readonly contents: ReadonlyMap<Kind, Json>;
  /** What the records refer to and leave behind, by `keyOfRecord`. */
  readonly names: Readonly<Record<string, string>>;
}

export const isClip = (text: string): boolean => text.includes(`"${format.name}"`);

export function writeClip(document: LayeredDocument, game: string, groups: readonly Group[]): string {
  const contents = new Map<string, Json>();
  const selected = new RecordSet();
  for (const { kind, how, items } of groups) {
    const content = how.copy?.(items);
    if (content !== undefined) contents.set(kind.name, content);
    else for (const item of items) selected.add(item);
  }
  // A kind whose `copy` passes on whole records leaves them, and what they own, to us.
  const owners = groups.flatMap(({ kind, items }) => (contents.has(kind.name) ? [] : items));
  const copied = new RecordSet([...selected, ...withParts(document, owners)]);
  // A kind that does its own copying needs its resources too.
  const users = new RecordSet([...copied, ...groups.flatMap(({ items }) => items)]);
  const resources = resourcesOf(document, users);
  const all = new RecordSet([
    ...copied,
    ...resources,
    ...settingsOf(document, new RecordSet([...users, ...resources])),
  ]);

  const roleOf = (item: Item): ClippedRecord['role'] => {
    if (!copied.has(item)) return 'resource';
    const isOwned = targetsOf(document, item, ({ isOwner }) => isOwner).some((owner) => copied.has(owner));
    return selected.has(item) && !isOwned ? 'selected' : 'part';
  };
  const howOf = (item: Item) => groups.find(({ kind }) => kind === item.kind)?.how;
  const left = [...all].flatMap((item) => targetsOf(document, item)).filter((target) => !all.has(target));
  return JSON.stringify({
    format: format.name,
    game,
    level: document.files[0].id,
    kinds: Object.fromEntries([...groups, ...all].map(({ kind }) => [kind.name, kind.version])),
    copies: Object.fromEntries(contents),
    records: [...all].map((item) => ({
      kind: item.kind.name,
      id: item.id,
      record: document.stored(item.kind, item.id) ?? {},
      role: roleOf(item),
      wasShared: isShared(document, item),
      alone: roleOf(item) === 'selected' ? howOf(item)?.withoutOwner?.(item.id) : undefined,
    })),
    names: Object.fromEntries(left.map((item) => [keyOfRecord(item.kind.name, item.id), titleOf(document, item)])),
  });
}

const bodySchema = /* @__PURE__ */ v.object({
  level: v.string(),
  records: v.array(
    v.object({
      kind: v.string(),
      id: v.string(),
      record: v.custom<JsonObject>(isObject),
      role: v.picklist(roles),
      wasShared: v.boolean(),
      alone: v.optional(v.custom<JsonObject>(isObject)),
    }),
  ),
  names: v.record(v.string(), v.string()),
});

/** `kinds` are those that can be pasted here. The text is anyone's, and a refusal says why. */
export function readClip(text: string, game: string, kinds: readonly Kind[]): Clip {
  const json = readEnvelope(text, format, game, (body) => body);
  const otherVersion = 'It was copied from another version of the game.';
  function kindNamed(name: string): Kind {
    const kind = kinds.find((candidate) => candidate.name === name);
    if (!kind) throw new Error(`No tool here can paste ${name}.`);
    if (versionAt(json, ['kinds', name]) !== kind.version) throw new Error(otherVersion);
    return kind;
  }
  const body = v.safeParse(bodySchema, json);
  if (!body.success) throw new Error(otherVersion);
  return {
    ...body.output,
    records: body.output.records.map((clipped) => ({ ...clipped, kind: kindNamed(clipped.kind) })),
    contents: new Map(fieldsAt(json, ['copies']).map(([name, content]) => [kindNamed(name), content])),
  };
}
