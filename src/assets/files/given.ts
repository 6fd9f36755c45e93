import type { GivenFile } from './types';

export const asGiven = ({ path, file }: { readonly path: string; readonly file: Blob }): GivenFile => ({
  path,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});
