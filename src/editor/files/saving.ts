import { assetsLink } from '../../assets/link';
import { keyOf } from '../../document/address';
import type { Change } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { isEqual } from '../../document/json';
import type { LevelFile } from '../../document/level-file';
import type { Document } from '../../document/types';
import { isModLevel } from '../../mods/levels';
import { messageOf } from '../../plumbing/errors';
import type { Emitter } from '../../plumbing/events';
import type { Scope } from '../../plumbing/scope';
import type { MidplayEvents } from '../../runtime/midplay-events';
import type { Reports } from '../../runtime/reports';
import { conflictsIn } from '../../storage/conflicts';
import { hasUnsaved, textToSave, unsavedIn } from '../../storage/file-text';
import type { SourceTree } from '../../storage/level-folder';
import { movesIn } from '../../storage/moves';
import type { Storage } from '../../storage/storage';
import type { ShowConflicts } from '../changes/conflict-dialog';
import type { Wording } from '../changes/wording';
import type { Action, Command } from '../command';
import type { Feedback } from '../feedback';
import type { Dialogs } from '../frame/dialogs';
import { icons } from '../icons';
import type { Redraw } from '../redraw';
import { Destination } from './destination';
import { downloadLevels } from './download-levels';
import { describeOverruled } from './overruled';

export interface SavingNeeds {
  readonly document: LayeredDocument;
  /** The one that features hold. Their links are kept by it. */
  readonly publicDocument: Document;
  readonly storage: Storage;
  readonly reports: Reports;
  readonly gameEvents: Emitter<MidplayEvents>;
  readonly scope: Scope;
  readonly isDesigner: boolean;
  readonly wording: Wording;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
  readonly dialogs: Dialogs;
  readonly showConflicts: ShowConflicts;
  /** What takes Save's place for a player. */
  readonly exportAction: Action;
}

/** The Save command: it writes the loaded files in place or downloads them, and says what came of it. */
export class Saving {
  readonly command: Command;
  readonly chooseFolder: Action;
  readonly #destination?: Destination;
  /** By file, the changes in its last download. They stay in the draft until the game's own file holds them. */
  readonly #downloaded = new Map<string, Map<string, Change>>();
  #unsaved?: LevelFile[];
  #readError?: string;

  constructor(private readonly needs: SavingNeeds) {
    const { document, storage, gameEvents, scope, isDesigner, feedback, dialogs, exportAction } = needs;
    const confirm = (paths: readonly string[]) =>
      dialogs.ask({
        title: 'Is this the game’s folder?',
        text: `The game has loaded something other than ${paths.join(' and ')}, which may be an old copy. If you use this folder, the level takes what is there, with your unsaved changes on top.`,
        answers: ['Use this folder'],
      });
    const destination = isDesigner
      ? new Destination({ storage, scope, confirm, onChange: (paths) => this.refresh(paths) })
      : undefined;
    this.#destination = destination;
    scope.onDispose(document.events.on('draft', () => this.#recount()));
    scope.onDispose(gameEvents.on('level', () => this.#recount()));

    const isUnsaved = () => this.isUnsaved;
    const save: Command = {
      name: 'save',
      keys: 'Mod+KeyS',
      icon: icons.save,
      get hint() {
        if (destination?.folder) return `Write the level into “${destination.folder.name}”`;
        return destination?.disk || destination?.canChoose
          ? 'Write the level into the game’s source'
          : 'Download the level';
      },
      get label() {
        return isUnsaved() ? 'Save' : 'Saved';
      },
      run: () => this.#save(),
    };
    this.command = isDesigner ? save : { ...exportAction, name: 'save', keys: save.keys };
    this.chooseFolder = {
      icon: icons.folder,
      hint: 'Choose the folder that holds the game’s level files',
      get label() {
        return destination?.folder ? `Folder: ${destination.folder.name}` : 'Save in a folder';
      },
      when: () => destination?.canChoose ?? false,
      run: async () => (await destination?.choose()) && feedback.notify(`${save.hint} with Save.`),
    };
  }

  /** The game's level files, if they can be written in place. */
  get tree(): SourceTree | undefined {
    return this.#destination?.disk?.tree;
  }

  /** What saves the assets' files, if the game has assets. */
  get assets() {
    return assetsLink.find(this.needs.publicDocument)?.saving;
  }

  get isUnsaved(): boolean {
    return this.#unsavedFiles().length > 0;
  }

  get hasDraft(): boolean {
    return this.needs.document.draft.size > 0;
  }

  /** The ids of the levels that aren't loaded and have a draft. Saving needs a level's file, so it passes them by. */
  get draftedElsewhere(): string[] {
    const { draft, files } = this.needs.document;
    return [...new Set(draft.all().map(({ file }) => file))].filter((id) => files.every((file) => file.id !== id));
  }

  /** Why a file on disk can't be read, if one can't. */
  get fault(): string | undefined {
    const [fault] = this.#destination?.disk?.faults ?? [];
    return fault ? `${fault.path}: ${fault.message} The game keeps its last good version.` : this.#readError;
  }

  /** Takes the loaded files, and any at these paths, as the disk has them now. */
  async refresh(paths: readonly string[]): Promise<void> {
    this.#readError = await this.#destination?.disk?.refresh(paths).then(() => undefined, messageOf);
    const message = this.fault;
    this.needs.reports.set('disk', message ? { message } : undefined);
    this.#recount();
  }

  /** Downloads each changed file, or else the level. With assets that the game doesn't have yet, they are one zip. */
  async download(): Promise<void> {
    const { document, storage } = this.needs;
    const files = this.isUnsaved ? this.#unsavedFiles() : [document.files[0]];
    const gathered = await this.assets?.gather(files);
    const isIncluded = (id: string) => files.some((file) => file.id === id);
    const leaving = movesIn(document.draft).filter(({ to }) => !isIncluded(to.file));
    const saved = files.map((file) => {
      const kept = leaving.flatMap(({ from }) => (from.file === file.id ? [from] : []));
      const changes = unsavedIn(storage, file).filter((change) => !kept.includes(change));
      return { id: file.id, text: textToSave(storage, file, kept), changes };
    });
    const done = await downloadLevels(new Map(saved.map(({ id, text }) => [id, text])), gathered);
    for (const { id, changes } of saved) {
      this.#downloaded.set(id, new Map(changes.map((change) => [keyOf(change), change])));
    }
    this.#recount();
    const made = files.map(({ id }) => id).filter((id) => storage.files.get(id)?.at === 0);
    this.#confirm(done, document.draft.all(), made);
  }

  /** A download changes none of the game's files, so after a discard there is nothing to make up for. */
  forgetDownloads(): void {
    this.#downloaded.clear();
    this.#recount();
  }

  async #save(): Promise<void> {
    const { document, storage, wording, feedback, showConflicts } = this.needs;
    if (isModLevel(document.files[0].id)) {
      return feedback.notify('This level is a mod’s, so the game has no file for it. Export it from the Mods tool.');
    }
    const isBlocked = () => conflictsIn(storage).some(({ file }) => document.files.some(({ id }) => id === file));
    if (isBlocked() && !(await showConflicts({ beforeSaving: true }))) return;

    const disk = await this.#destination?.reach(() =>
      feedback.notify('Choose the folder that holds the game’s level files. Cancel downloads the level instead.'),
    );
    if (!disk) return this.download();
    const drafted = document.draft.all();
    const wasDrafted = new Set(drafted);
    const showProgress = (done: number, all: number) => feedback.notify(`Saving assets: ${done + 1} of ${all}…`);
    const saving = this.assets?.around(disk.tree.assets, () => disk.save(), showProgress);
    const { result, written, warning } = saving
      ? await saving
      : { result: await disk.save(), written: [], warning: '' };
    const { made, isBlocked: wasOvertaken } = result;
    const paths = [...result.paths, ...(written.length > 2 ? [`${written.length} files of assets`] : written)];
    if (wasOvertaken) return this.#save();
    const isLeft = (change: Change) => isEqual(document.draft.entries(change), change.entries);
    const withheld = document.files
      .flatMap((file) => unsavedIn(storage, file))
      .filter((change) => wasDrafted.has(change));
    const [first] = withheld.map((change) => wording.describeRecord(change).name);
    const done = [
      paths.length > 0 ? `Saved ${paths.join(' and ')}.` : !first && 'This level is saved.',
      first &&
        `${first}${withheld.length > 1 ? ` and ${withheld.length - 1} more` : ''} stayed in the draft: a change waits if it rests on a mod, is set aside, or moves something to a level that isn’t saved.`,
      warning,
    ];
    this.#confirm(
      done.filter(Boolean).join(' '),
      drafted.filter((change) => !isLeft(change)),
      made,
    );
  }

  /** Says what was saved, and what is still to do. `made` are the ids of the files that are new. */
  #confirm(done: string, drafted: readonly Change[], made: readonly string[]): void {
    const [other, ...more] = this.draftedElsewhere;
    const advice = [
      made.length > 0 &&
        `The game had no file for “${made[0]}” there. Put this one where the game loads it, and see that createMidplay gets it.`,
      describeOverruled(this.needs.document, this.needs.wording, drafted),
      other &&
        `“${other}” has changes too${more.length > 0 ? `, as do ${more.length} more` : ''}; switch to it to save them.`,
    ];
    this.needs.feedback.notify([done, ...advice].filter(Boolean).join(' '));
  }

  #unsavedFiles(): LevelFile[] {
    const { document, storage } = this.needs;
    this.#unsaved ??= document.files.filter((file) => {
      const downloaded = this.tree ? undefined : this.#downloaded.get(file.id);
      if (!downloaded) return hasUnsaved(storage, file);
      const changes = unsavedIn(storage, file);
      const isDownloaded = (change: Change) => isEqual(change.entries, downloaded.get(keyOf(change))?.entries);
      return changes.length !== downloaded.size || !changes.every(isDownloaded);
    });
    return this.#unsaved;
  }

  #recount(): void {
    this.#unsaved = undefined;
    this.needs.redraw.invalidate();
  }
}
