import type { Container } from 'pixi.js';
import { lookOf } from './look';
import { resembles, sampleOf, sampleSize } from './marks';

// An object's setting says what stood beside it, and beside each thing that holds it. It is what tells the same button
// on two screens apart when neither has a label. It is the `turn` of a signature, and so part of the file format.

const none = '0';

function marksBeside(object: Container, most = Infinity): string[] {
  const own = lookOf(object).marks;
  const beside: string[] = [];
  for (const [mark, count] of object.parent ? lookOf(object.parent).marks : []) {
    if (beside.length === most) break;
    if (count > Number(own.has(mark))) beside.push(mark);
  }
  return beside;
}

/** A parent that has a name needs no telling apart. */
export function settingOf(object: Container, parent: { readonly isNamed: boolean; readonly turn: string }): string {
  return parent.isNamed ? none : `${sampleOf(marksBeside(object, sampleSize)) || none}_${parent.turn}`;
}

export function isInSetting(object: Container, setting: string): boolean {
  let inner: Container | null = object;
  for (const sample of setting.split('_')) {
    if (inner && sample !== none && !resembles(marksBeside(inner), sample)) return false;
    inner = inner?.parent ?? null;
  }
  return true;
}
