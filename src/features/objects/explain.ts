import { describeId, splitCopyId, splitSignedId } from './ids';
import type { SceneIndex } from './scene-index';

/** Why a record has no object. */
export function explainLost(
  id: string,
  { isCopy, isCrowded }: Record<'isCopy' | 'isCrowded', boolean>,
  index: SceneIndex,
): string {
  if (isCrowded) return `${describeId(id)} has too many records, so this one is kept aside.`;
  const original = splitCopyId(id)?.original;
  if (isCopy && original !== undefined) {
    return `A copy of ${describeId(original)} isn’t in the scene. It is kept, and comes when that object arrives.`;
  }
  const { path, signature } = splitSignedId(id);
  const { size } = index.at(path);
  const remedy = 'Its edits are kept aside; in Objects, they can be given to the right one.';
  if (signature && size > 0) return `No object is as ${describeId(id)} was when it was edited. ${remedy}`;
  if (size > 1) {
    return `${size} objects are now all “${id}”, so the one that was edited needs its own name or userData.id. ${remedy}`;
  }
  return `The scene has no object ${describeId(id)}. Its edits are kept, and apply if it arrives.`;
}
