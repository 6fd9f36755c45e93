import { el, setAttributes } from '../dom';

export interface Search {
  readonly element: HTMLInputElement;
  /** Whether some text has every word that was typed, in any case. */
  matches(text: string): boolean;
}

export function createSearch(label: string): Search {
  const element = el('input', 'search');
  setAttributes(element, { type: 'search', placeholder: label, 'aria-label': label, title: label, spellcheck: false });
  let words: string[] = [];
  element.addEventListener('input', () => {
    words = element.value.toLowerCase().split(/\s+/);
  });
  return { element, matches: (text) => words.every((word) => text.toLowerCase().includes(word)) };
}
