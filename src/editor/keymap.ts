import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { Command, Shortcut } from './command';

/** A heading in the help. A tool's keys work only while it is active, and come before the others. */
export interface KeyGroup {
  readonly label: string;
  isActive?(): boolean;
}

interface Entry {
  readonly shortcut: Shortcut;
  readonly group: KeyGroup;
  /** Absent for a key that is held rather than pressed. */
  readonly command?: Command;
}

/** Every key of the editor, with the game's rebinding applied. */
export class Keymap {
  readonly #entries: Entry[] = [];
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

  keysOf({ name, keys = [] }: Pick<Shortcut, 'name' | 'keys'>): string[] {
    return [Object.hasOwn(this.rebound, name) ? (this.rebound[name] ?? []) : keys].flat();
  }

  /** The entries that work now: the active tool's first, and then those that apply only at times. */
  get active(): Entry[] {
    const entries = this.#entries.filter(({ group }) => group.isActive?.() ?? true);
    const rank = ({ group, shortcut }: Entry) => (group.isActive ? 0 : 2) + (shortcut.when ? 0 : 1);
    return entries.sort((a, b) => rank(a) - rank(b));
  }

  /** What a key press means: a command, a key that is now held, or nothing. */
  press(event: KeyboardEvent): Command | 'held' | undefined {
    const isChord = event.ctrlKey || event.metaKey;
    if (!isChord) this.#down.add(event.code);
    const entries = this.active.filter(({ shortcut }) => shortcut.when?.() ?? true);
    const isHeld = ({ shortcut, command }: Entry) => !command && this.keysOf(shortcut).includes(event.code);
    if (!isChord && entries.some(isHeld)) return 'held';
    return entries.find(({ command }) => command && this.keysOf(command).some((keys) => matches(event, keys)))?.command;
  }

  /** Without a code, lets go of every key. */
  release(code?: string): void {
    if (code) this.#down.delete(code);
    else this.#down.clear();
  }

  /** Describes each key that would always go to one command, leaving another out of reach. */
  clashes(): string[] {
    const owners = new Map<string, Shortcut>();
    return this.active.flatMap(({ shortcut }) =>
      (shortcut.when ? [] : this.keysOf(shortcut)).flatMap((keys) => {
        const owner = owners.get(keys);
        owners.set(keys, shortcut);
        return owner ? [`${spellKeys(keys)} is the key of both "${owner.name}" and "${shortcut.name}".`] : [];
      }),
    );
  }
}

function matches(event: KeyboardEvent, keys: string): boolean {
  const presses = ['Control', 'Meta'].flatMap((modifier) => parseKeybinding(keys.replace(/^Mod\b/, modifier)));
  return presses.some((press) => matchKeyBindingPress(event, press));
}

const symbols: Record<string, string> = {
  Backquote: '`',
  Period: '.',
  Comma: ',',
  Slash: '/',
  Minus: '−',
  Equal: '=',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  BracketLeft: '[',
  BracketRight: ']',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** Keys as they are printed on a keyboard: `Ctrl+Shift+Z`. */
export function spellKeys(keys: string): string {
  const modifier = /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl';
  const spell = (key: string) => (key === 'Mod' ? modifier : (symbols[key] ?? key.replace(/^(Key|Digit)/, '')));
  return keys.split('+').map(spell).join('+');
}
