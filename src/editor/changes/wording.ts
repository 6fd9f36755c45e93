import type { Address } from '../../document/address';
import type { LayeredDocument } from '../../document/document';
import { applyEntries, type Entry, entryAt } from '../../document/entries';
import { isObject, type Json, type Path, valueAt } from '../../document/json';
import { recordAfter } from '../../document/record-draft';
import { nameOfLevel } from '../../mods/levels';
import type { ModList } from '../../mods/mods';
import { formsOf, nameOf, nameOfRecord } from '../../mods/names';
import type { Drafted } from '../../storage/drafts';
import { asWords } from '../names';
import type { Selectables } from '../selection/selectables';
import { type Difference, differencesAt, isColor, spellValue } from './differences';

interface RecordWords {
  readonly name: string;
  /** What sort of thing it is, and its file unless that is the loaded level. */
  readonly detail: string;
}

const gamesOwn = 'the game’s';

const maxNamed = 3;

const inLine = (value: unknown) =>
  typeof value === 'string' && value !== gamesOwn && !isColor(value) ? `“${spellValue(value)}”` : spellValue(value);

export interface WordingNeeds {
  readonly document: LayeredDocument;
  readonly mods: ModList;
  readonly selectables: Selectables;
}

/** What a draft's row changes, unless it adds the record. What a mod gives is what the edit replaced on screen. */
export function recordUnder(document: LayeredDocument, { row, ...address }: Drafted): Json | undefined {
  const kind = document.kindNamed(address.kind);
  const file = document.files.find(({ id }) => id === address.file);
  const below = kind && file && document.table(kind).top.below?.at(file, address.id);
  return below ? below.stored : row.base?.value;
}

/** Puts records and their changes in a designer's words. */
export class Wording {
  constructor(private readonly needs: WordingNeeds) {}

  describeRecord({ file, kind: kindName, id, row }: Address & Partial<Drafted>): RecordWords {
    const { document, mods, selectables } = this.needs;
    const kind = document.kindNamed(kindName);
    const [level, shared] = document.files;
    const stored = kind?.sparse || !row ? [] : [recordAfter(row), row.base?.value];
    const own = kind && selectables.originals.get(kind)?.nameOf(id);
    const name = own ?? nameOfRecord(kindName, id, [...stored, ...formsOf(mods, kindName, id)]);
    const noun = (kind && selectables.nounOf(kind)) ?? asWords(kindName).toLowerCase();
    const place = file === level.id ? [] : [file === shared?.id ? 'all levels' : `in “${nameOfLevel(file)}”`];
    return { name, detail: [noun, ...place].join(' · ') };
  }

  /** Where two versions of a record differ under a path, with the defaults and the game's own values filled in. */
  compare(
    { kind: kindName, id }: Address,
    path: Path,
    ...versions: [left: Json | undefined, right: Json | undefined]
  ): Difference[] {
    const kind = this.needs.document.kindNamed(kindName);
    const original = kind && this.needs.selectables.originals.get(kind)?.valueAt(id, path);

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

  /** One entry of a row, as "spacing 4 → 3". */
  describeEntry(drafted: Drafted, { path, value }: Entry): string {
    const { row, ...address } = drafted;
    const before = recordUnder(this.needs.document, drafted);
    if (path.length === 0 && (value === undefined || before === undefined)) {
      return value === undefined ? 'deleted' : 'added';
    }
    const after = recordAfter({ base: entryAt([], before), entries: row.entries });
    const all = this.compare(address, path, before, after).map(({ field, left, right }) => {
      if (isObject(left ?? right) && (left === undefined || right === undefined))
        return `${field} ${right === undefined ? 'removed' : 'added'}`;
      return `${field} ${inLine(this.#named(left))} → ${inLine(this.#named(right))}`;
    });
    const more = all.length > maxNamed ? [`and ${all.length - maxNamed} more`] : [];
    return [...all.slice(0, maxNamed), ...more].join('; ') || `${path.map(asWords).join(' › ').toLowerCase()} as saved`;
  }

  /** The name of an asset or a stored prefab, in place of its id. */
  #named(value: unknown): unknown {
    if (typeof value !== 'string') return value;
    const forms = ['assets', 'prefabs'].flatMap((kind) => formsOf(this.needs.mods, kind, value));
    return forms.length > 0 ? nameOf(value, forms) : value;
  }
}
