import type { Address } from '../../document/changes';
import { applyEntries, type Entry, entryAt } from '../../document/entries';
import { isObject, type Json, type Path, valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import { recordAfter } from '../../document/record-draft';
import { formsOf, nameOf, unnamed } from '../../mods/names';
import type { Drafted } from '../../storage/drafts';
import { asWords } from '../names';
import type { Session } from '../session';
import type { ToolContext } from '../tool';
import { sessionOf } from '../tool-host';
import { type Difference, differencesAt, isColor, spellValue } from './differences';

/** What only a tool knows of a kind whose records hold differences from the game's own things. */
export interface Originals {
  nameOf(id: string): string | undefined;
  /** What the game itself has at a path. */
  valueAt(id: string, path: Path): Json | undefined;
}

/** Lets the lists of changes say what a tool's records replace. It ends with the tool. */
export function declareOriginals(tool: ToolContext, kind: Kind, how: Originals): void {
  const { originals } = sessionOf(tool);
  originals.set(kind, how);
  tool.onDispose(() => originals.delete(kind));
}

interface RecordWords {
  readonly name: string;
  /** What sort of thing it is, and its file unless that is the loaded level. */
  readonly detail: string;
}

export function describeRecord(session: Session, { file, kind: kindName, id, row }: Address & Partial<Drafted>) {
  const { document, host, arranger, originals } = session;
  const kind = document.kindNamed(kindName);
  const [level, shared] = document.files;
  const stored = kind?.sparse || !row ? [] : [recordAfter(row), row.base?.value];
  const own = kind && originals.get(kind)?.nameOf(id);
  const name = own ?? nameOf(id, [...stored, ...formsOf(host.mods, kindName, id)]);
  const noun = (kind && arranger.kinds.get(kind)?.noun) ?? asWords(kindName).toLowerCase();
  const place = file === level.id ? [] : [file === shared?.id ? 'all levels' : `in “${file}”`];
  return {
    name: name === unnamed ? asWords(noun) : name,
    detail: [noun, ...place].join(' · '),
  } satisfies RecordWords;
}

const gamesOwn = 'the game’s';

/** Where two versions of a record differ under a path, with the defaults and the game's own values filled in. */
export function compare(
  session: Session,
  { kind: kindName, id }: Address,
  path: Path,
  ...versions: [left: Json | undefined, right: Json | undefined]
): Difference[] {
  const kind = session.document.kindNamed(kindName);
  const original = kind && session.originals.get(kind)?.valueAt(id, path);

  function filled(record: Json | undefined): unknown {
    if (kind?.sparse && valueAt(record, path) === undefined && !versions.some((it) => isObject(valueAt(it, path)))) {
      return applyEntries(record, [entryAt(path, original ?? gamesOwn)], () => true);
    }
    try {
      return record === undefined || !kind || kind.sparse ? record : kind.parse(record, id);
    } catch {
      return record;
    }
  }

  const [left, right] = versions;
  const found = differencesAt(path, filled(left), filled(right));
  // A default written out, or a field that this game doesn't know, differs only as it is stored.
  return found.length > 0 ? found : differencesAt(path, left, right);
}

const maxNamed = 3;

const inLine = (value: unknown) =>
  typeof value === 'string' && value !== gamesOwn && !isColor(value) ? `“${spellValue(value)}”` : spellValue(value);

/** One entry of a row, as "spacing 4 → 3". */
export function describeEntry(session: Session, { row, ...address }: Drafted, { path, value }: Entry): string {
  const { document } = session;
  const kind = document.kindNamed(address.kind);
  const file = document.files.find(({ id }) => id === address.file);
  // What a mod gives is what the edit replaced on screen.
  const below = kind && file && document.table(kind).top.below?.at(file, address.id);
  const before = below ? below.stored : row.base?.value;
  if (path.length === 0 && (value === undefined || before === undefined)) {
    return value === undefined ? 'deleted' : 'added';
  }
  const after = recordAfter({ base: entryAt([], before), entries: row.entries });
  const all = compare(session, address, path, before, after).map(({ field, left, right }) => {
    if (isObject(left ?? right) && (left === undefined || right === undefined))
      return `${field} ${right === undefined ? 'removed' : 'added'}`;
    return `${field} ${inLine(left)} → ${inLine(right)}`;
  });
  const more = all.length > maxNamed ? [`and ${all.length - maxNamed} more`] : [];
  return [...all.slice(0, maxNamed), ...more].join('; ') || `${path.map(asWords).join(' › ').toLowerCase()} as saved`;
}
