import { type Entry, entryAt } from './entries';
import { type LevelFile, recordOf, recordsOf, versionOf } from './level-file';
import type { Moddable } from './moddable';
import type { Origin } from './types';

/** The files, one mod or the draft. */
export interface Layer {
  readonly origin: Origin;
  /** What it may change. Everything, when absent. */
  readonly limit?: Moddable;
  ids(kind: string): readonly string[];
  entries(file: LevelFile, kind: string, id: string): readonly Entry[];
}

/** The loaded files: the level, then the shared file if there is one. */
export type Files = readonly [level: LevelFile, ...shared: LevelFile[]];

/** The layers, lowest first. */
export interface Stack {
  readonly files: Files;
  readonly mods: readonly Layer[];
  /** The draft with the gesture in progress, and without it. */
  readonly live: Layer;
  readonly draft: Layer;
}

/** The loaded files as the lowest layer: each record is one entry that adds it whole. */
export function fileLayer(files: readonly LevelFile[]): Layer {
  return {
    origin: { layer: 'file' },
    ids: (kind) => files.flatMap((file) => recordsOf(file, kind).map(([id]) => id)),
    entries(file, kind, id) {
      const record = recordOf(file, kind, id);
      return record === undefined ? [] : [entryAt([], record, versionOf(file, kind))];
    },
  };
}
