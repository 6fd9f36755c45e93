interface ChromiumNavigator extends Navigator {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

const foreignLetters = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}])+$/u;

/**
 * The event's `key`, with a letter as the lower-case Latin one that a shortcut names: the one typed or, on a layout
 * with no Latin letters, the one that a US keyboard has in its place.
 */
export function latinKeyOf({ key = '', code = '' }: KeyboardEvent): string {
  const [, byPlace] = /^Key([A-Z])$/.exec(code) ?? [];
  if (byPlace && (foreignLetters.test(key) || key === 'Process')) return byPlace.toLowerCase();
  if ([...key].length !== 1) return key;
  // A dead key, as the hotkey is in Germany, leaves its accent on the next letter.
  return (byPlace ? key.normalize('NFD').charAt(0) : key).toLowerCase();
}

/** Whether Ctrl or Cmd is down. */
export const hasMod = ({ ctrlKey, metaKey }: KeyboardEvent): boolean => ctrlKey || metaKey;

/** Whether an accent or an input method has this key. In WebKit, `isComposing` stays true after its field is left. */
export const isForComposing = ({ keyCode }: KeyboardEvent): boolean => keyCode === 229;

const usNames: Readonly<Record<string, string>> = {
  Backquote: '`',
  Period: '.',
  Comma: ',',
  Slash: '/',
  Backslash: '\\',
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

/** What is printed on this person's keys, as far as the browser says and their presses have shown. */
export class Keycaps {
  #told?: ReadonlyMap<string, string>;
  readonly #seen = new Map<string, string>();

  /** Whether the browser has given the whole layout. */
  get areKnown(): boolean {
    return Boolean(this.#told?.size);
  }

  async askBrowser(): Promise<void> {
    const { keyboard }: ChromiumNavigator = navigator;
    // It refuses inside another site's frame.
    this.#told = await keyboard?.getLayoutMap?.().catch(() => undefined);
  }

  notice(event: KeyboardEvent): void {
    const isPlain = !event.shiftKey && !event.altKey && !event.getModifierState('AltGraph');
    if (isPlain && event.key?.length === 1) this.#seen.set(event.code, latinKeyOf(event));
  }

  /** Keys as they are printed: `Ctrl+Shift+Z`. */
  spell(keys: string): string {
    return keys
      .split(/\b\+/)
      .map((key) => this.#nameOf(key))
      .join('+');
  }

  #nameOf(key: string): string {
    if (key === 'Mod') return /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl';
    // The top row is known by its digits, even where they need Shift.
    const typed = /^(Digit|Numpad|Space)/.test(key) ? undefined : (this.#seen.get(key) ?? this.#told?.get(key));
    const name = typed ?? usNames[key] ?? key.replace(/^(Key|Digit)/, '');
    return /^[a-zà-þ]$/.test(name) ? name.toUpperCase() : name;
  }
}
