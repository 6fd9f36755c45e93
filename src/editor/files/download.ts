import { el } from '../dom';

/** Hands the user a file. The name may be anyone's text: only its letters, digits, dots and dashes are kept. */
export function download(name: string, content: BlobPart): void {
  const link = el('a');
  link.download = name
    .replace(/[^\p{L}\p{N}\p{M}._-]+/gu, '-')
    .replace(/^[.-]+/, '')
    .slice(-120);
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  URL.revokeObjectURL(link.href);
}
