import { MidplayError } from '../../document/problem';
import { messageOf } from '../../plumbing/errors';

export const badContent = (message: string): MidplayError => new MidplayError({ code: 'content', message });

export const tooLarge = (message: string): MidplayError => new MidplayError({ code: 'size', message });

/** `what` begins the sentence, as it does in every reader here: a quoted name, or "The zip". */
export const damaged = (what: string, cause: string): MidplayError =>
  badContent(`${what} is damaged: ${cause}. Export or download it again.`);

/** A name for a message. One from inside a file can be of any length, and its end says the most. */
export const quote = (name: string): string => `"${name.length > 120 ? `…${name.slice(-119)}` : name}"`;

/** Runs a reader that waits on others, such as a disk, so that it fails in only one way. */
export async function refusing<Result>(what: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof MidplayError ? error : badContent(`${what} can’t be read: ${messageOf(error)}`);
  }
}
