import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { letGameDraw } from '../files/pacer';

const chunk = 256 * 1024;

/** Not by `crypto.subtle`, which a page served over plain HTTP doesn't have. */
export async function hashOf(bytes: Uint8Array): Promise<string> {
  const hash = sha256.create();
  for (let start = 0; start < bytes.length; start += chunk) {
    hash.update(bytes.subarray(start, start + chunk));
    await letGameDraw();
  }
  return bytesToHex(hash.digest());
}

export const hashPattern = /\b[\da-f]{64}\b/g;

/** Every hash that is written anywhere in some JSON, whichever format that is in. */
export const hashesIn = (json: unknown): string[] => JSON.stringify(json).match(hashPattern) ?? [];
