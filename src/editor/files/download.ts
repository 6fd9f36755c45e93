import { el } from '../dom';

/** A file system allows 255 bytes, and a browser may add a number. */
const mostBytes = 200;

/** A name may be anyone's text: only its letters, digits, dots and dashes are kept, and its extension always is. */
export function fileNameOf(name: string): string {
  const [extension = ''] = /(\.(mod|noise))?\.[a-z\d]{1,12}$/i.exec(name) ?? [];
  // A mark counts only on a letter, since emoji have them too.
  const words = name.slice(0, name.length - extension.length).match(/[\p{L}\p{N}_][\p{L}\p{N}\p{M}._-]*/gu);
  const stem = words?.join('-') ?? 'untitled';
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(mostBytes));
  return stem.slice(0, read) + extension;
}

/** Hands the user a file. */
export function download(name: string, content: BlobPart): void {
  const link = el('a');
  link.download = fileNameOf(name);
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  URL.revokeObjectURL(link.href);
}
