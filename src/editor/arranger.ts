import type { Kind } from '../document/kind';
import type { Command } from './command';
import { type Group, isClip, readClip, writeClip } from './copies/clip';
import { type Pasted, pasteClip } from './copies/paste';
import { icons } from './icons';
import { deleteRecords } from './references/deletion';
import { listNames, withParts } from './references/links';
import type { Item } from './selection';
import type { Session } from './session';
import type { Selectable } from './tool';

/** Duplicates, copies, pastes, hides, locks and deletes the selection, whichever tools it belongs to. */
export class Arranger {
  readonly kinds = new Map<Kind, Selectable>();
  readonly commands: Command[];
  /** Set by the viewport, for a tool that takes the pointer from it: what a click there would select. */
  pickInWorld?: (event: PointerEvent) => Item | undefined;
  #clip = '';
  #hidden = new Map<string, Item>();
  #withOwned: { revision?: number; items: readonly Item[] } = { items: [] };

  constructor(private readonly session: Session) {
    const { selection } = session;
    const none = () => selection.items.length === 0 && 'Select something first.';
    const fixed = () => none() || this.#groups().flatMap((group) => this.#whyFixed(group))[0];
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
  withOwned(): readonly Item[] {
    const { document, selection, revision } = this.session;
    // Buttons ask in every frame.
    if (this.#withOwned.revision !== revision) {
      const owned = this.#groups().flatMap(({ how, items }) => how.owned?.(items) ?? []);
      this.#withOwned = { revision, items: [...withParts(document, [...selection.items, ...owned])] };
    }
    return this.#withOwned.items;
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
    return isClip(clip) ? this.#add('Paste', clip) : this.session.opening.openText(clip, '');
  }

  #groups(): Group[] {
    return [...this.kinds].flatMap(([kind, how]) => {
      const items = this.session.selection.items.filter((item) => item.kind === kind);
      return items.length > 0 ? [{ kind, how, items }] : [];
    });
  }

  #whyFixed({ kind, how, items }: Group): string[] {
    const isWhole = items.some(({ part }) => part === undefined);
    const reason = how.fixed?.(items) || (isWhole && this.session.cannotAdd(kind));
    return reason ? [reason] : [];
  }

  #describe(items: readonly Item[]): string {
    const [first] = items;
    if (first?.part !== undefined) return 'selection';
    return first && items.length === 1 ? (this.kinds.get(first.kind)?.noun ?? '') : `${items.length} things`;
  }

  #remove(): unknown {
    const { session } = this;
    const { items } = session.selection;
    const groups = this.#groups();
    return deleteRecords(session, `Delete ${this.#describe(items)}`, items, (tx) => {
      for (const { kind, how, items } of groups) {
        if (how.remove) how.remove(tx, items);
        else for (const id of new Set(items.map((item) => item.id))) tx.remove(kind, id);
      }
    });
  }

  #copy(): string {
    const { document, host } = this.session;
    return writeClip(document, host.game, this.#groups());
  }

  async #copyOut(): Promise<void> {
    const { overlay, messages, selection } = this.session;
    this.#clip = this.#copy();
    await overlay.copy(this.#clip);
    messages.notify(`Copied ${this.#describe(selection.items)}.`);
  }

  #add(label: string, text: string): void {
    const { document, host, tools, selection, messages } = this.session;
    const clip = readClip(text, host.game, [...this.kinds.keys(), ...document.kinds]);
    let pasted: Pasted = { items: [], missing: [] };
    const isMade = tools.edit(label, (tx) => {
      pasted = pasteClip(document, this.kinds, tx, clip);
    });
    if (!isMade) return;
    // The kind that was selected last comes last again, so that its tool stays open.
    const lastKind = selection.items.at(-1)?.kind;
    selection.set(pasted.items.toSorted((a, b) => Number(a.kind === lastKind) - Number(b.kind === lastKind)));
    if (pasted.missing.length > 0)
      messages.notify(`The copy refers to ${listNames(pasted.missing)}, which this level doesn’t have.`);
  }
}
