import type { Changes } from '../../document/changes';
import { applyEntries } from '../../document/entries';
import { isList, valueAt } from '../../document/json';
import { MidplayError, usageError } from '../../document/problem';
import { checkFile } from '../files/check-file';
import { addWeights, assertWithin, noWeight } from '../files/limits';
import { letGameDraw } from '../files/pacer';
import type { Bytes, CheckedFile } from '../files/types';
import { assetKind } from '../kind';

/** What one mod may bring, in all. */
export interface ModLimits {
  /** Unpacked: 50. */
  readonly megabytes?: number;
  /** In its zip: 1,000. */
  readonly files?: number;
  /** 64 million, which is nearly four pictures of 4096 × 4096. */
  readonly pixels?: number;
  /** 2 million. */
  readonly vertices?: number;
  /** Those of its models: 20,000. */
  readonly nodes?: number;
  /** Of sound: 10. */
  readonly minutes?: number;
}

const defaults = { megabytes: 50, files: 1000, pixels: 64e6, vertices: 2e6, nodes: 20_000, minutes: 10 };

/** Throws for a limit that makes no sense, so that a slip shows as the game starts. */
export function withDefaults(given: ModLimits = {}): Required<ModLimits> {
  const limits = Object.entries(given).filter(([, limit]) => limit !== undefined);
  for (const [name, limit] of limits) {
    if (!Object.hasOwn(defaults, name)) {
      throw usageError(`\`modLimits\` has no "${name}". It has ${Object.keys(defaults).join(', ')}.`);
    }
    if (!(limit >= 0)) throw usageError(`\`modLimits.${name}\` is ${limit}; use a number from 0.`);
  }
  return { ...defaults, ...Object.fromEntries(limits) };
}

/** Each frame of an atlas is drawn on a canvas of its own, of the size that its record gives. */
function pixelsOfFrames(changes: Changes): number {
  const records = changes.all().filter(({ kind }) => kind === assetKind.name);
  const areas = records.map(({ entries }) => {
    const frame = valueAt(
      applyEntries({}, entries, () => true),
      ['frame'],
    );
    const box = valueAt(frame, ['trim']) ?? valueAt(frame, ['box']);
    return isList(box) ? Math.abs(Number(box[2]) * Number(box[3])) || 0 : 0;
  });
  return areas.reduce((sum, area) => sum + area, 0);
}

/** Returns what checks a mod's files one by one, and refuses as soon as their sum is past a limit. */
export function createCheck({ megabytes, pixels, vertices, nodes }: Required<ModLimits>, changes: Changes) {
  let total = { ...noWeight, pixels: pixelsOfFrames(changes) };
  return async (bytes: Bytes, name: string): Promise<CheckedFile> => {
    await letGameDraw();
    const file = await checkFile(bytes, name, { isStrict: true });
    total = addWeights(total, file.weight);
    assertWithin(total, { bytes: megabytes * 1e6, pixels, vertices, nodes }, 'The mod');
    return file;
  };
}

export const refusal = (why: string, code: 'content' | 'size' | 'not-moddable' = 'content'): MidplayError =>
  new MidplayError({ code, message: `The mod can’t be opened: ${why}.` });
