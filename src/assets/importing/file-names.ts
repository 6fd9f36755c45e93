import { isAssetFileName } from '../../storage/asset-folder';

export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

/** Without its folders or its extension, of which "wall.gltf.glb" has two. */
export const stemOf = (path: string): string => baseNameOf(path).replace(/(\.gltf)?\.[a-z\d]{1,5}$/i, '');

/** Text as a part of an id or a file's name. */
export const slugOf = (text: string): string =>
  [...(text.normalize().match(/[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*/gu) ?? ['asset']).join('-')].slice(0, 40).join('');

/** A name in the game's folder that is like `path`, and that isn't among `taken`, which are in lower case. */
export function freeFileName(path: string, extension: string, taken: ReadonlySet<string>): string {
  const stem = slugOf(stemOf(path));
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ''}.${extension}`;
    if (isAssetFileName(name) && !taken.has(name.toLowerCase())) return name;
  }
}
