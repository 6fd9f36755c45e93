import { el, setAttributes } from '../dom';

/** A box, and what has been typed in it. */
export interface Search {
  readonly element: HTMLInputElement;
  /** Whether some text has every word that was typed, in any case and with or without accents. */
  matches(text: string): boolean;
  /** @internal The same, for text that `foldText` has been over. */
  matchesFolded(text: string): boolean;
  clear(): void;
}

/** Text in lower case and without accents, so that "chene" finds "Chêne". */
export const foldText = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');

/** A search box, for a widget of a tool's own. */
export function createSearch(label: string): Search {
  const element = el('input', 'search');
  setAttributes(element, { type: 'search', placeholder: label, 'aria-label': label, title: label, spellcheck: false });
  let words: string[] = [];
  element.addEventListener('input', () => {
    words = foldText(element.value).split(/\s+/).filter(Boolean);
  });
  element.addEventListener('keydown', (event) => {
    // A dialog's Escape is its own.
    if (event.key !== 'Escape' || !element.value || element.closest('[aria-modal]')) return;
    event.preventDefault();
    clearSearch(element);
  });
  const matchesFolded = (text: string) => words.every((word) => text.includes(word));
  return {
    element,
    matchesFolded,
    clear: () => clearSearch(element),
    matches: (text) => matchesFolded(foldText(text)),
  };
}

export function clearSearch(element: HTMLInputElement): void {
  element.value = '';
  element.dispatchEvent(new Event('input', { bubbles: true }));
}
