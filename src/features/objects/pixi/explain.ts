import type { Container } from 'pixi.js';
import { describeId, splitSignedId } from '../ids';
import type { StageEdit } from './kind';
import { isText, isTextured } from './sorts';
import type { StageIndex } from './stage-index';

/** Why a record has no object, unless that has only left with its screen. */
export function explainLost(id: string, index: StageIndex, isAway: boolean): string | undefined {
  const { path, signature } = splitSignedId(id);
  const { size } = index.at(path);
  if (!signature && size > 1) {
    return `${size} objects are now all “${id}”, so the one that was edited needs a label of its own. Its edits are kept aside; in Stage, they can be given to the right one.`;
  }
  if (isAway) return undefined;
  return `The stage has no object ${describeId(id)}. Its edits are kept, and apply if it arrives.`;
}

/** What a record asks of an object that it doesn't have. */
export function explainUnfit(id: string, object: Container, { texture, text, style }: StageEdit): string | undefined {
  const lacking =
    (texture && !isTextured(object) && 'texture') || ((text !== undefined || style) && !isText(object) && 'text');
  return lacking ? `${describeId(id)} has no ${lacking}, so that edit is kept aside.` : undefined;
}
