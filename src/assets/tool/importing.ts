import { messageOf } from 'midplay';
import type { DroppedFile, ToolContext } from 'midplay/editor/shell';
import type { GivenFile, ImportJob } from '../files/types';
import { baseNameOf } from '../importing/file-names';
import type { Imported } from '../importing/importer';
import type { Incoming } from '../importing/records';
import { assetKind } from '../kind';
import type { AssetsRuntime } from '../link';
import { spellCount } from './looks';
import type { Progress } from './progress';

export interface ImportingNeeds {
  readonly tool: ToolContext;
  readonly runtime: AssetsRuntime;
  readonly progress: Progress;
  /** Opens the drawer, on these assets if any are given. */
  reveal(ids?: readonly string[]): void;
}

type Choose = (incoming: readonly Incoming[]) => readonly Incoming[] | Promise<readonly Incoming[]>;

const paperwork = /licen[cs]e|readme|credits|\.(url|pdf|mtl)$/i;

/** More reasons than this wouldn't fit in a message. */
const mostRefusals = 3;

export const asGiven = ({ path, file }: DroppedFile): GivenFile => ({
  path,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

function describeRefusals(refused: Imported['refused']): string[] {
  const sentences = refused.slice(0, mostRefusals).map(({ path, error }) => {
    const message = messageOf(error);
    return message.includes(baseNameOf(path)) ? message : `${baseNameOf(path)}: ${message}`;
  });
  const rest = refused.length - mostRefusals;
  return rest > 0 ? [...sentences, `${spellCount(rest, 'more file')} couldn’t be imported either.`] : sentences;
}

const spellFiles = (some: readonly Incoming[]) =>
  some.length === 1 ? baseNameOf(some[0]?.path ?? '') : spellCount(some.length, 'file');

function describeTaken(taken: Imported['taken']): string[] {
  const [lacking, ...alsoLacking] = taken.filter(({ file }) => file.missing.length > 0);
  const sorts = { added: 'Imported', replaced: 'Updated from', known: 'The level already has' } as const;
  return [
    ...Object.entries(sorts).flatMap(([outcome, verb]) => {
      const some = taken.filter((each) => each.outcome === outcome);
      return some.length > 0 ? `${verb} ${spellFiles(some)}.` : [];
    }),
    ...(lacking
      ? [
          `${spellFiles([lacking, ...alsoLacking])} came without ${lacking.file.missing[0]}. Drop them together, or their folder.`,
        ]
      : []),
  ];
}

/** Imports what is dropped or chosen, with its progress, its questions and what came of it. */
export class Importing {
  constructor(private readonly needs: ImportingNeeds) {}

  /** Resolves to the files that are no assets, and that the editor may know what to do with. */
  async take(dropped: readonly DroppedFile[]): Promise<readonly DroppedFile[]> {
    const { tool, runtime, reveal } = this.needs;
    const given = new Map(dropped.map((each) => [asGiven(each), each]));
    const { jobs, others, refused } = await runtime.sort([...given.keys()]);
    const mods = others.filter(
      (other) => !given.has(other) && other.path.endsWith('.zip') && !other.path.includes('/'),
    );
    const rezipped = await Promise.all(
      mods.map(async ({ path, read }) => ({ path, file: new File([await read()], path) })),
    );
    const left = [...others.flatMap((other) => given.get(other) ?? []), ...rezipped];
    if (jobs.length + refused.length === 0) {
      if (left.length === 0) tool.notify('There are no models, pictures, fonts or sounds in that.', 'error');
      return left;
    }
    reveal();
    const ids = await this.run(jobs, (incoming) => this.#askAboutReplacing(incoming), refused);
    reveal(ids);
    // A kit's licence and its other formats are no surprise.
    return left.filter(({ path }) => !path.includes('/') && !paperwork.test(path));
  }

  /** Gives an asset the first sound file among these. The rest may be its side files. */
  async replace(id: string, dropped: readonly DroppedFile[]): Promise<void> {
    const { jobs, refused } = await this.needs.runtime.sort(dropped.map(asGiven));
    if (jobs.length + refused.length === 0) throw new Error('That is no model, picture, font or sound.');
    await this.run(jobs.slice(0, 1), (incoming) => incoming.map((each) => ({ ...each, replaces: id })), refused);
  }

  /** Resolves to the ids of the assets that the files now are. */
  async run(jobs: readonly ImportJob[], choose: Choose, refusedBefore: Imported['refused'] = []): Promise<string[]> {
    const { tool, runtime, progress } = this.needs;
    const onProgress = (done: number, path: string) =>
      progress.show(`${done + 1} of ${jobs.length}: ${baseNameOf(path)}`, done / jobs.length);
    const imported = await progress.during((signal) => runtime.importer.run(jobs, { signal, onProgress, choose }));
    if (!imported) return [];
    const refusals = describeRefusals([...refusedBefore, ...imported.refused]);
    const news = [...describeTaken(imported.taken), ...refusals].join(' ');
    const isWhole = refusals.length === 0 && imported.taken.every(({ file }) => file.missing.length === 0);
    if (news) tool.notify(news, isWhole ? 'note' : 'error');
    return imported.taken.flatMap(({ ids }) => ids);
  }

  async #askAboutReplacing(incoming: readonly Incoming[]): Promise<readonly Incoming[]> {
    const { tool, runtime } = this.needs;
    const matched = runtime.importer.withFormers(incoming);
    const newer = matched.filter(({ replaces }) => replaces !== undefined);
    if (newer.length === 0) return incoming;
    const them = newer.length === 1 ? 'it' : 'them';
    const answer = await tool.ask({
      title: `Replace ${spellFiles(newer)}?`,
      text: `The level has another version of ${them}. Replacing keeps every use and every setting, and can be undone.`,
      answers: tool.cannotAdd(assetKind) ? ['Replace'] : ['Replace', 'Keep both'],
    });
    return answer === undefined ? [] : answer === 'Replace' ? matched : incoming;
  }
}
