import type { Problem } from 'midplay';
import { valueAt } from 'midplay/json';
import { likelyName } from 'midplay/schema';
import { type Entry, nameOf, problemWith, type TypeFacts } from './entry';
import type { Field } from './fields/field';
import { heldValue, idsIn } from './fields/values';
import type { Wire } from './kind';
import { type End, sceneActions, sceneEvents, sceneKindName, sourceOf, targetOf } from './wires/ends';

/** The rest of the level, as one entity's check asks about it. */
export interface Surroundings {
  readonly types: ReadonlyMap<string, TypeFacts>;
  entry(id: string): Entry | undefined;
  /** Whether there is no such record, as far as can be told. */
  lacks(kind: string, id: string): boolean;
  hasHud(): boolean;
}

/** So that a record of a thousand unknown fields costs no more than one of a few. */
const mostUnknown = 8;

function hintAt(typed: string, names: Iterable<string>): string {
  const likely = likelyName(typed, names);
  return likely ? ` Did you mean "${likely}"?` : '';
}

/** All that is wrong with an entity's record. */
export function faultsOf(entry: Entry, level: Surroundings): Problem[] {
  const { record, type } = entry;
  if (!type) {
    const hint = hintAt(record.type, level.types.keys());
    return [
      problemWith(
        entry,
        'unknown-type',
        ['type'],
        `The game has no type "${record.type}", so it is kept and does nothing.${hint}`,
      ),
    ];
  }
  const names = type.fields.map(({ name }) => name);
  const unknown = Object.keys(record.fields).filter((name) => !names.includes(name));
  const problem = (code: string, path: string[], fault: string | undefined) =>
    fault ? [problemWith(entry, code, path, fault)] : [];
  return [
    ...unknown
      .sort()
      .slice(0, mostUnknown)
      .flatMap((name) => {
        const fault = `Its type has no field "${name.slice(0, 60)}", so that is kept and has no effect.${hintAt(name, names)}`;
        return problem('unknown-field', ['fields', name], fault);
      }),
    ...type.fields.flatMap((field) => [
      ...problem('invalid', ['fields', field.name], valueFault(field, entry)),
      ...problem('missing', ['fields', field.name], referenceFault(field, entry, level)),
    ]),
    ...Object.entries(record.wires).flatMap(([id, wire]) =>
      problem('wire', ['wires', id], wireFault(wire, entry, level)),
    ),
  ];
}

function valueFault(field: Field, { record }: Entry): string | undefined {
  const { remedy } = heldValue(field, record);
  if (!remedy) return undefined;
  return `"${field.label ?? field.name}" is ${JSON.stringify(valueAt(record.fields, [field.name])).slice(0, 60)}; ${remedy}.`;
}

function referenceFault(field: Field, { record }: Entry, level: Surroundings): string | undefined {
  const { name, label = name, referent } = field;
  if (!referent) return undefined;
  const { noun, kind, types } = referent;
  const faults = idsIn(field, record).map((id) => {
    const other = noun === 'entity' ? level.entry(id) : undefined;
    if (noun === 'entity' ? !other : level.lacks(kind, id)) return `The ${noun} that "${label}" points at is gone.`;
    if (!other || !types || types.includes(other.record.type)) return undefined;
    const wanted = types.map((type) => level.types.get(type)?.label ?? type).join(' or ');
    return `"${label}" points at "${nameOf(other)}", and needs one of the type ${wanted}.`;
  });
  return faults.find(Boolean);
}

function wireFault(wire: Wire, holder: Entry, level: Surroundings): string | undefined {
  const source = sourceOf(wire, holder.id);
  const target = targetOf(wire, holder.id);
  const fault = [endFault(source, 'event', wire.on, level), endFault(target, 'action', wire.action, level)].find(
    Boolean,
  );
  return fault && `The wire from "${wire.on}" to "${wire.action}" ${fault}`;
}

function endFault(end: End, side: 'event' | 'action', name: string, level: Surroundings): string | undefined {
  const isSource = side === 'event';
  const unlisted = (owner: string, names: readonly string[]) =>
    names.includes(name) ? undefined : `names an ${side} that ${owner} doesn’t have.${hintAt(name, names)}`;
  if (end.sort === 'entity') {
    const entry = level.entry(end.id);
    if (!entry) return 'does nothing, since its target is gone.';
    const { type } = entry;
    if (!type) return `does nothing, since the game has no type "${entry.record.type}".`;
    return unlisted(`"${nameOf(entry)}"`, isSource ? type.events : [...type.actions.keys()]);
  }
  if (!level.hasHud()) return 'does nothing, since the game has no HUD.';
  if (end.sort === 'hud') return isSource ? undefined : unlisted('the HUD', ['emit']);
  if (level.lacks(sceneKindName, end.id)) return 'does nothing, since its HUD scene is gone.';
  return unlisted('a HUD scene', isSource ? sceneEvents : sceneActions);
}

/** What is wrong with a level's having this many of a type, if anything is. */
export function countFault(
  { label, count: { min = 0, max = Infinity } }: TypeFacts,
  count: number,
): string | undefined {
  if (count >= min && count <= max) return undefined;
  const rule = min === max ? `needs exactly ${min}` : count < min ? `needs at least ${min}` : `may have at most ${max}`;
  return `A level ${rule} of "${label}", and this one has ${count || 'none'}.`;
}
