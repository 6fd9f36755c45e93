import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { Command, Shortcut } from '../command';
import { hasMod, Keycaps, latinKeyOf } from './keyboard';

/** A heading in the help. A tool's keys work only while it is active, and come before the others. */
export interface KeyGroup {
  readonly label: string;
  isActive?(): boolean;
  activate?(): void;
  /** While its things are selected under another tool, those of its commands that have a `when` work too. */
  isInspected?(): boolean;
  /** Puts its commands in the right-click menu: among the others, or in a menu of their own under its label. */
  readonly menu?: 'inline' | 'nested';
}

interface Entry {
  readonly shortcut: Shortcut;
  readonly group: KeyGroup;
  /** Absent for a key that is held rather than pressed. */
  readonly command?: Command;
}

/** Every key of the editor, with the game's rebinding applied. */
export class Keymap {
  readonly keycaps = new Keycaps();
  /** The commands whose keys aren't handed to the game during play. */
  readonly worksInPlay = new Set<Command>();
  /** Those whose keys work while a field is being typed in. */
  readonly worksInFields = new Set<Command>();
  #entries: Entry[] = [];
  readonly #down = new Set<string>();

  constructor(private readonly rebound: Readonly<Record<string, string | null>> = {}) {}

  add(command: Command, group: KeyGroup): Command {
    this.#entries.push({ shortcut: command, command, group });
    return command;
  }

  /** Adds a key that counts while it is down. Returns what tells whether it is. */
  hold(shortcut: Shortcut, group: KeyGroup): () => boolean {
    this.#entries.push({ shortcut, group });
    return () => this.keysOf(shortcut).some((code) => this.#down.has(code));
  }

  remove(group: KeyGroup): void {
    this.#entries = this.#entries.filter((entry) => entry.group !== group);
  }

  /** In what this gives, `Z` is the key that types that letter, and `KeyZ` the one in that place. */
  keysOf(shortcut: Shortcut | Command): string[] {
    if (Object.hasOwn(this.rebound, shortcut.name)) return [this.rebound[shortcut.name] ?? []].flat();
    // The hotkey never reaches the keymap.
    const declared = [shortcut.keys ?? []].flat().filter((keys) => keys !== this.rebound.toggle);
    return 'run' in shortcut ? declared.map(byLetter) : declared;
  }

  /** The first of a command's keys, as it is printed on this keyboard. */
  spell(command: Command): string | undefined {
    const [keys] = this.keysOf(command);
    return keys && this.keycaps.spell(keys);
  }

  /** Every command, whether or not its tool is active. */
  get commands(): { command: Command; group: KeyGroup }[] {
    return this.#entries.flatMap(({ command, group }) => (command ? [{ command, group }] : []));
  }

  /** The commands that apply now, of the groups that go in the right-click menu in this way, by label. */
  inMenu(way: KeyGroup['menu']): Map<string, Command[]> {
    const byLabel = new Map<string, Command[]>();
    for (const { command, group } of this.commands) {
      const applies = group.menu === way && (group.isActive?.() ?? true) && (command.when?.() ?? true);
      if (applies) byLabel.set(group.label, [...(byLabel.get(group.label) ?? []), command]);
    }
    return byLabel;
  }

  /** The entries that work now: the active tool's first, and then those that apply only at times. */
  get active(): Entry[] {
    const works = ({ group, command }: Entry) =>
      (group.isActive?.() ?? true) || (command?.when && group.isInspected?.());
    const rank = ({ group, shortcut }: Entry) =>
      (!group.isActive ? 4 : group.isActive() ? 0 : 2) + (shortcut.when ? 0 : 1);
    return this.#entries.filter(works).sort((a, b) => rank(a) - rank(b));
  }

  /** The tool's command that has a command's key just now, as when a highlighted gradient key has Delete. */
  standInFor(command: Command): Command | undefined {
    const [keys = ''] = this.keysOf(command);
    const hasKey = ({ group, command: other }: Entry) =>
      group.isActive && other?.when?.() && this.keysOf(other).includes(keys);
    return this.active.find(hasKey)?.command;
  }

  /** What a key press means: a command, a key that is now held, or nothing. */
  press(event: KeyboardEvent): Command | 'held' | undefined {
    this.keycaps.notice(event);
    const isChord = hasMod(event);
    if (!isChord) this.#down.add(event.code);
    const entries = this.active.filter(({ shortcut }) => shortcut.when?.() ?? true);
    const isHeld = ({ shortcut, command }: Entry) => !command && this.keysOf(shortcut).includes(event.code);
    if (!isChord && entries.some(isHeld)) return 'held';
    const latin = inLatin(event);
    const found = entries.filter(({ command }) => command && this.keysOf(command).some((keys) => matches(latin, keys)));
    // A key that the game chose comes before one that the editor has by default.
    const [first] = found;
    return (first?.group.isActive ? first : (found.find((entry) => this.#isRebound(entry)) ?? first))?.command;
  }

  /** Without a code, lets go of every key. */
  release(code?: string): void {
    if (code) this.#down.delete(code);
    else this.#down.clear();
  }

  /**
   * Describes each key that would always go to one command, leaving another out of reach. A tool may take a key of the
   * editor's for itself, so that the editor can gain keys without faulting a game's tool.
   */
  clashes(): string[] {
    // On a US keyboard, so that the answer is the same for everyone who plays.
    const us = new Keycaps();
    const owners = new Map<string, Entry>();
    const isTaken = (owner: Entry, entry: Entry) =>
      owner.group.isActive && !entry.group.isActive && !this.#isRebound(owner) && !this.#isRebound(entry);
    return this.active.flatMap((entry) =>
      (entry.shortcut.when ? [] : this.keysOf(entry.shortcut)).flatMap((keys) => {
        const spelt = us.spell(keys);
        const owner = owners.get(spelt);
        owners.set(spelt, entry);
        if (!owner || isTaken(owner, entry)) return [];
        return [`${spelt} is the key of both "${owner.shortcut.name}" and "${entry.shortcut.name}".`];
      }),
    );
  }

  #isRebound({ shortcut }: Entry): boolean {
    return Object.hasOwn(this.rebound, shortcut.name);
  }
}

/** On a Mac, Alt changes what a key types, so such a chord stays with its place. */
const byLetter = (keys: string) => (keys.includes('Alt+') ? keys : keys.replace(/\bKey([A-Z])$/, '$1'));

function inLatin(event: KeyboardEvent): KeyboardEvent {
  const { code, ctrlKey, metaKey, altKey, shiftKey } = event;
  return new KeyboardEvent('keydown', { key: latinKeyOf(event), code, ctrlKey, metaKey, altKey, shiftKey });
}

function matches(event: KeyboardEvent, keys: string): boolean {
  const presses = ['Control', 'Meta'].flatMap((modifier) => parseKeybinding(keys.replace(/^Mod\b/, modifier)));
  return presses.some((press) => matchKeyBindingPress(event, press));
}
