export type FileErrorCode = 'encoding' | 'size' | 'depth' | 'syntax' | 'merge-markers' | 'repeated-key' | 'content';

/** Why a level or a mod is refused. The message is for people, and the fields are for code. */
export class FileError extends Error {
  constructor(
    message: string,
    readonly code: FileErrorCode,
    /** From 1, when the fault has a place in the text. */
    readonly line?: number,
  ) {
    super(message);
  }
}

/** The line, from 1, that an offset is on. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
