/** What two paths share if Windows or macOS takes them for one. */
export const foldPath = (path: string): string => path.normalize('NFC').toLowerCase();

/** The folders and the name, by either kind of slash. */
export const partsOf = (path: string): string[] => path.split(/[\\/]/).filter((part) => part !== '' && part !== '.');

export const fileNameOf = (path: string): string => partsOf(path).at(-1) ?? '';

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  const name = fileNameOf(path);
  return name.includes('.') ? name.slice(name.lastIndexOf('.') + 1).toLowerCase() : '';
}

/** Whether a system left this file, and no person. */
export function isSystemFile(path: string): boolean {
  const parts = partsOf(path.toLowerCase());
  return parts.includes('__macosx') || /^(\._|(\.ds_store|thumbs\.db|desktop\.ini)$)/.test(parts.at(-1) ?? '');
}
