import type { Container } from 'pixi.js';
import { lookOf } from './look';

// An object's setting says what stood beside it, and beside each thing that holds it. It is what tells the same button
// on two screens apart when neither has a label. It is the `turn` of a signature, and so part of the file format.

const markLength = 2;
const marksPerLevel = 3;
const none = '0';

const markOf = (form: string) => form.padStart(markLength, '0').slice(-markLength);

function marksBeside(object: Container): string[] {
  const { form } = lookOf(object);
  return object.parent
    ? lookOf(object.parent)
        .parts.filter((part) => part !== form)
        .map(markOf)
    : [];
}

/** A parent that has a name needs no telling apart. */
export function settingOf(object: Container, parent: { readonly isNamed: boolean; readonly turn: string }): string {
  return parent.isNamed ? none : `${marksBeside(object).slice(0, marksPerLevel).join('') || none}_${parent.turn}`;
}

/** Whether at least half of what stood beside the edited object, at each level, stands beside this one. */
export function isInSetting(object: Container, setting: string): boolean {
  let inner: Container | null = object;
  for (const level of setting.split('_')) {
    const stored = level.match(new RegExp(`.{${markLength}}`, 'g')) ?? [];
    const present = inner && stored.length > 0 ? marksBeside(inner) : [];
    const kept = stored.filter((mark) => present.includes(mark));
    if (kept.length * 2 < Math.min(stored.length, present.length)) return false;
    inner = inner?.parent ?? null;
  }
  return true;
}
