import { fieldsAt, readEnvelope, versionAt } from '../document/envelope';
import { newId } from '../document/id';
import { isObject, type Json } from '../document/json';
import type { Kind } from '../document/kind';
import type { Transaction } from '../document/types';
import type { Command } from './command';
import { icons } from './icons';
import type { Item } from './selection';
import type { Session } from './session';
import type { Selectable } from './tool';

const clipFormat = { name: 'midplay-clip', noun: 'copy', maxMegabytes: 50 };

/** Duplicates, copies, pastes, hides, locks and deletes the selection, whichever tools it belongs to. */
export class Arranger {
  readonly kinds = new Map<Kind, Selectable>();
  readonly commands: Command[];
  #clip = '';
  #hidden = new Map<string, Item>();

  constructor(private readonly session: Session) {
    const { selection } = session;
    const none = () => selection.items.length === 0 && 'Select something first.';
    const fixed = () => none() || this.#groups().flatMap(([kind, how, items]) => this.#whyFixed(kind, how, items))[0];
    const areAll = (test: (item: Item) => boolean) => selection.items.length > 0 && selection.items.every(test);
    const isHidden = () => areAll((item) => selection.isHidden(item));
    const isLocked = () => areAll((item) => selection.isLocked(item));
    const hideable = () => selection.items.filter((item) => this.canHide(item));
    const locked = () => selection.items.some((item) => selection.isLocked(item)) && 'Unlock it first.';

    const commands: Command[] = [
      {
        name: 'duplicate',
        label: 'Duplicate',
        keys: 'Mod+KeyD',
        icon: icons.duplicate,
        disabled: fixed,
        run: () => this.#add('Duplicate', this.#copy()),
      },
      { name: 'copy', label: 'Copy', keys: 'Mod+KeyC', icon: icons.copy, disabled: fixed, run: () => this.#copyOut() },
      {
        name: 'paste',
        label: 'Paste',
        keys: 'Mod+KeyV',
        icon: icons.paste,
        disabled: () => !this.#clip && 'Copy something first.',
        run: () => this.paste(this.#clip),
      },
      {
        name: 'hide',
        label: 'Hide',
        keys: 'KeyH',
        icon: icons.hidden,
        hint: 'Only while the editor is open',
        disabled: () => none() || (hideable().length === 0 && 'This has nothing to hide.'),
        pressed: isHidden,
        run: () => selection.mark('hidden', hideable(), !isHidden()),
      },
      {
        name: 'lock',
        label: 'Lock',
        keys: 'KeyL',
        icon: icons.locked,
        hint: 'Clicks in the game pass through it',
        disabled: none,
        pressed: isLocked,
        run: () => selection.mark('locked', selection.items, !isLocked()),
      },
      {
        name: 'delete',
        label: 'Delete',
        keys: ['Delete', 'Backspace'],
        icon: icons.delete,
        disabled: () => fixed() || locked(),
        run: () => this.#remove(),
      },
    ];
    this.commands = commands.map((command) => session.command(command, 'Selection'));
    const showAll = () => selection.mark('hidden', [...selection.marks.hidden.values()], false);
    session.command({ name: 'showAll', label: 'Show all', keys: 'Shift+KeyH', run: showAll }, 'Selection');
  }

  /** Returns what takes the kind out again, with all that it hid back in the picture. */
  add(kind: Kind, how: Selectable): () => void {
    this.kinds.set(kind, how);
    return () => {
      for (const [key, item] of this.#hidden) {
        if (item.kind === kind && this.#hidden.delete(key)) how.hide?.(item.id, false);
      }
      this.kinds.delete(kind);
    };
  }

  canHide({ kind }: Item): boolean {
    return Boolean(this.kinds.get(kind)?.hide);
  }

  /** The selection, and the records that it owns. */
  withOwned(): Item[] {
    const owned = this.#groups().flatMap(([, how, items]) => how.owned?.(items) ?? []);
    return [...this.session.selection.items, ...owned];
  }

  /** Drops from the selection what has gone, and has the tools hide what should be hidden now. */
  refresh(): void {
    const { selection, document, host } = this.session;
    const exists = (item: Item) =>
      this.kinds.get(item.kind)?.exists?.(item) ?? document.get(item.kind, item.id) !== undefined;
    if (!selection.items.every(exists)) selection.set(selection.items.filter(exists));

    const [before, after] = [this.#hidden, new Map(host.state.isOpen ? selection.marks.hidden : [])];
    this.#hidden = after;
    for (const [key, { kind, id }] of before) if (!after.has(key)) this.kinds.get(kind)?.hide?.(id, false);
    for (const [key, { kind, id }] of after) if (!before.has(key)) this.kinds.get(kind)?.hide?.(id, true);
  }

  /** Pastes a copy from any tab of this game. Other text is read as a file would be. */
  paste(text: string): unknown {
    const clip = text || this.#clip;
    if (!clip) return this.session.messages.notify('Copy something first.');
    return clip.includes(`"${clipFormat.name}"`) ? this.#add('Paste', clip) : this.session.opening.openText(clip, '');
  }

  #groups(): [Kind, Selectable, Item[]][] {
    return [...this.kinds].flatMap(([kind, how]) => {
      const items = this.session.selection.items.filter((item) => item.kind === kind);
      return items.length > 0 ? [[kind, how, items]] : [];
    });
  }

  #whyFixed(kind: Kind, how: Selectable, items: Item[]): string[] {
    const isWhole = items.some(({ part }) => part === undefined);
    const reason = how.fixed?.(items) || (isWhole && this.session.cannotAdd(kind));
    return reason ? [reason] : [];
  }

  #describe(items: readonly Item[]): string {
    const [first] = items;
    if (first?.part !== undefined) return 'selection';
    return first && items.length === 1 ? (this.kinds.get(first.kind)?.noun ?? '') : `${items.length} things`;
  }

  #remove(): void {
    const { session } = this;
    session.edit(`Delete ${this.#describe(session.selection.items)}`, (tx) => {
      for (const [kind, how, items] of this.#groups()) {
        if (how.remove) how.remove(tx, items);
        else for (const id of session.selection.ids(kind)) tx.remove(kind, id);
      }
    });
  }

  #copy(): string {
    const { document, selection, host } = this.session;
    const groups = this.#groups();
    const whole = (kind: Kind) => selection.ids(kind).map((id) => document.stored(kind, id) ?? null);
    return JSON.stringify({
      format: clipFormat.name,
      game: host.game,
      kinds: Object.fromEntries(groups.map(([{ name, version }]) => [name, version])),
      copies: Object.fromEntries(groups.map(([kind, how, items]) => [kind.name, how.copy?.(items) ?? whole(kind)])),
    });
  }

  async #copyOut(): Promise<void> {
    const { overlay, messages, selection } = this.session;
    this.#clip = this.#copy();
    await overlay.copy(this.#clip);
    messages.notify(`Copied ${this.#describe(selection.items)}.`);
  }

  #add(label: string, clip: string): void {
    const { session } = this;
    const json = readEnvelope(clip, clipFormat, session.host.game, (body) => body);
    const added: Item[] = [];
    const isMade = session.edit(label, (tx) => {
      for (const [name, content] of fieldsAt(json, ['copies'])) {
        const [kind, how] = [...this.kinds].find(([candidate]) => candidate.name === name) ?? [];
        if (!kind || !how) throw new Error(`No tool here can paste ${name}.`);
        if (versionAt(json, ['kinds', name]) !== kind.version)
          throw new Error('It was copied from another version of the game.');
        added.push(...(how.paste?.(tx, content) ?? addRecords(tx, kind, how, content)));
      }
    });
    if (isMade) session.selection.set(added);
  }
}

function addRecords(tx: Transaction, kind: Kind, { vary }: Selectable, records: Json): Item[] {
  return [records]
    .flat()
    .filter(isObject)
    .map((record) => {
      const id = newId();
      tx.set(kind, id, [], record);
      if (vary) tx.change(kind, id, vary(kind.parse(record, id)));
      return { kind, id };
    });
}
