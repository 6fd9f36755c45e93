import { messageOf } from 'midplay';
import type { DroppedFile, ToolContext } from 'midplay/editor/shell';
import type { AssetsRuntime } from '../link';
import { asGiven, type Importing } from './importing';

/** Looking at more files than this on each return to the page would be felt. */
const mostFollowed = 500;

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
  let drops: { files: readonly DroppedFile[] }[] = [];
  let isLooking = false;

  async function update(drop: (typeof drops)[number]): Promise<void> {
    const before = drop.files;
    drop.files = await lookAgain(before);
    const changed = drop.files.filter(({ file }, at) => file.lastModified !== before[at]?.file.lastModified);
    if (changed.length === 0) return;
    const { jobs } = await runtime.sort(drop.files.map(asGiven));
    const paths = new Set(changed.map(({ path }) => path));
    const own = jobs.filter(({ path }) => paths.has(path));
    // A file with no job of its own is a side file, which any of the others may use.
    await importing.run(own.length === paths.size ? own : jobs, (incoming) =>
      runtime.importer.withFormers(incoming, { inSameFolder: true }).filter(({ replaces }) => replaces !== undefined),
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
  return (files: readonly DroppedFile[]) => {
    const paths = new Set(files.map(({ path }) => path));
    const others = drops.filter((drop) => !drop.files.every(({ path }) => paths.has(path)));
    const canFollow = files.length <= mostFollowed && files.some(({ again }) => again);
    drops = canFollow ? [...others.slice(-20), { files }] : others;
  };
}
