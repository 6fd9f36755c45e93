import type { TextPath } from './lines';

export type FileErrorCode = 'encoding' | 'size' | 'depth' | 'syntax' | 'merge-markers' | 'repeated-key' | 'content';

/** Why a level or a mod is refused. The message is for people, and the fields are for code. */
export class FileError extends Error {
  constructor(
    message: string,
    readonly code: FileErrorCode,
    /** From 1, when the fault has a place in the text. */
    readonly line?: number,
    /** The field at fault, when the JSON itself is sound. */
    readonly path?: TextPath,
  ) {
    super(message);
  }
}

/** Sound JSON that isn't what a level or a mod holds at `path`. */
export const contentError = (message: string, path: TextPath) => new FileError(message, 'content', undefined, path);
