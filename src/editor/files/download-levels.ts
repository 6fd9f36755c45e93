import type { DownloadFolder } from '../../assets/link';
import { assetFolderName } from '../../storage/asset-folder';
import { download, fileNameOf } from './download';

/** `texts` are by id. With files of assets, all are one zip. Resolves to a sentence that says what was downloaded. */
export async function downloadLevels(texts: ReadonlyMap<string, string>, assets?: DownloadFolder): Promise<string> {
  const named = new Map([...texts].map(([id, text]) => [fileNameOf(`${id}.json`), text]));
  const zipping = assets?.zipWith(named);
  const names = [...named.keys()].join(' and ');
  if (!zipping) {
    for (const [name, text] of named) download(name, text);
    return `Downloaded ${names}.`;
  }
  download(`${[...texts.keys()][0]}.zip`, await zipping);
  return `Downloaded a zip. Put its ${names} in place of the game’s, and the files of its ${assetFolderName} in the folder of that name beside the game’s page.`;
}
