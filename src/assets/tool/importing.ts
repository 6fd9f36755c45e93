import { messageOf } from 'midplay';
import type { DroppedFile, ToolContext } from 'midplay/editor/shell';
import { asGiven } from '../files/given';
import type { ImportJob } from '../files/types';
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

/** More faults than this go in a list of their own, since a passing message can't be read in time. */
const mostInMessage = 2;
const mostListed = 50;

function describeRefusal({ path, error }: Imported['refused'][number]): string {
  const message = messageOf(error);
  return message.includes(baseNameOf(path)) ? message : `${baseNameOf(path)}: ${message}`;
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

  /** `left` are the files that are no assets, and that the editor may know what to do with. */
  async take(dropped: readonly DroppedFile[]): Promise<{ taken: Imported['taken']; left: DroppedFile[] }> {
    const { tool, runtime, reveal } = this.needs;
    const given = new Map(dropped.map((each) => [asGiven(each), each]));
    const { jobs, others, refused } = await runtime.sort([...given.keys()]);
    const left = others.flatMap((other) => given.get(other) ?? []);
    if (jobs.length + refused.length === 0) {
      if (left.length === 0) tool.notify('There are no models, pictures, fonts or sounds in that.', 'error');
      return { taken: [], left };
    }
    reveal();
    const taken = await this.run(jobs, (incoming) => this.#askAboutReplacing(incoming), refused);
    reveal(taken.flatMap(({ ids }) => ids));
    // A kit's licence and its other formats are no surprise.
    return { taken, left: left.filter(({ path }) => !path.includes('/') && !paperwork.test(path)) };
  }

  /** Gives an asset the first sound file among these. The rest may be its side files. */
  async replace(id: string, dropped: readonly DroppedFile[]): Promise<void> {
    const { jobs, refused } = await this.needs.runtime.sort(dropped.map(asGiven));
    if (jobs.length + refused.length === 0) throw new Error('That is no model, picture, font or sound.');
    await this.run(jobs.slice(0, 1), (incoming) => incoming.map((each) => ({ ...each, replaces: id })), refused);
  }

  async run(
    jobs: readonly ImportJob[],
    choose: Choose,
    refusedBefore: Imported['refused'] = [],
  ): Promise<Imported['taken']> {
    const { runtime, progress } = this.needs;
    const onProgress = (done: number, path: string) =>
      progress.show(`${done + 1} of ${jobs.length}: ${baseNameOf(path)}`, done / jobs.length);
    const imported = await progress.during((signal) => runtime.importer.run(jobs, { signal, onProgress, choose }));
    if (!imported) return [];
    this.#tell({ ...imported, refused: [...refusedBefore, ...imported.refused] });
    return imported.taken;
  }

  #tell({ taken, refused }: Imported): void {
    const { tool, runtime } = this.needs;
    // A kit's new version may lack a piece.
    const broken = taken.flatMap(({ ids }) => ids.flatMap((id) => runtime.loader.shown(id)?.fault?.message ?? []));
    const faults = [...refused.map(describeRefusal), ...broken];
    const news = describeTaken(taken);
    if (faults.length > mostInMessage) {
      const rest = faults.length > mostListed ? [`And ${faults.length - mostListed} more.`] : [];
      tool.ask({
        title: 'Not everything could be imported',
        text: news.join(' '),
        answers: [],
        form(panel) {
          for (const fault of [...faults.slice(0, mostListed), ...rest]) panel.note(fault, 'warning');
        },
      });
    } else if (news.length + faults.length > 0) {
      const isWhole = faults.length === 0 && taken.every(({ file }) => file.missing.length === 0);
      tool.notify([news.join(' '), ...faults].filter(Boolean).join('\n'), isWhole ? 'note' : 'error');
    }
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
