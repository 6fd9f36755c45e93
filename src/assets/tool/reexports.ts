import { messageOf } from 'midplay';
import type { DroppedFile, ToolContext } from 'midplay/editor/shell';
import { asGiven } from '../files/given';
import type { Imported } from '../importing/importer';
import { hasBytesOf } from '../importing/records';
import type { AssetsRuntime } from '../link';
import type { Importing } from './importing';

/** Looking at more files than this on each return to the page would be felt. */
const mostFollowed = 500;

interface Drop {
  files: readonly DroppedFile[];
  /** By a file's path, one of the assets that it became. */
  readonly assets: Map<string, string>;
}

/** The same files as they are now. One that has gone stays as it was. */
const lookAgain = (files: readonly DroppedFile[]) =>
  Promise.all(
    files.map(async (each) => ({ ...each, file: (await each.again?.().catch(() => undefined)) ?? each.file })),
  );

/**
 * An artist who drops a model exports it to the same place again. Returns what remembers dropped files, so that
 * coming back to the page replaces the assets whose files have changed.
 */
export function followReexports(tool: ToolContext, runtime: AssetsRuntime, importing: Importing) {
  let drops: Drop[] = [];
  let isLooking = false;

  async function update(drop: Drop): Promise<void> {
    // A drop in another level waits until that is open again.
    const assets = new Map([...drop.assets].filter(([, id]) => runtime.catalogue.get(id)));
    if (assets.size === 0) return;
    const before = drop.files;
    drop.files = await lookAgain(before);
    const changed = drop.files.filter(({ file }, at) => file.lastModified !== before[at]?.file.lastModified);
    if (changed.length === 0) return;
    const { jobs } = await runtime.sort(drop.files.map(asGiven));
    const paths = new Set(changed.map(({ path }) => path));
    const own = jobs.filter(({ path }) => paths.has(path));
    // A file with no job of its own is a side file, which any of the others may use.
    const due = (own.length === paths.size ? own : jobs).filter(({ path }) => assets.has(path));
    await importing.run(due, (incoming) =>
      incoming.flatMap((each) => {
        const replaces = assets.get(each.path);
        const old = replaces === undefined ? undefined : runtime.catalogue.get(replaces);
        return old && !hasBytesOf(each, old) ? { ...each, replaces } : [];
      }),
    );
  }

  async function look(): Promise<void> {
    if (isLooking) return;
    isLooking = true;
    for (const drop of drops) await update(drop).catch((error) => tool.notify(messageOf(error), 'error'));
    isLooking = false;
  }

  window.addEventListener('focus', look);
  tool.onDispose(() => window.removeEventListener('focus', look));
  return (files: readonly DroppedFile[], taken: Imported['taken']) => {
    // An asset follows the file that it last came from.
    const ids = new Set(taken.flatMap((each) => each.ids));
    for (const { assets } of drops) for (const [path, id] of assets) if (ids.has(id)) assets.delete(path);
    const assets = new Map(taken.flatMap(({ path, ids: [id] }) => (id === undefined ? [] : [[path, id] as const])));
    const canFollow = files.length <= mostFollowed && files.some(({ again }) => again);
    drops = [...drops, ...(canFollow ? [{ files, assets }] : [])].filter(({ assets }) => assets.size > 0).slice(-20);
  };
}
