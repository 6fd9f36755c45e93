import type { Direction } from '../layout/focus-links';

const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_. '];

/** Writes with a gamepad, as an arcade's high-score table does: up and down turn the last letter, right adds one and left takes it away. */
export function spell(text: string, direction: Direction, maxLength: number): string {
  const letters = [...text];
  const last = letters.at(-1);
  const before = letters.slice(0, -1).join('');
  if (direction === 'left') return before;
  if (last === undefined) return 'A';
  if (direction === 'right') return text.length < maxLength ? `${text}${last === ' ' ? 'A' : 'a'}` : text;
  const turned = alphabet.indexOf(last) + (direction === 'down' ? 1 : -1);
  return before + alphabet.at(turned % alphabet.length);
}
