import { isEqual } from '../../document/json';
import { useBudget } from '../../runtime/budget/budget';
import type { FeatureContext } from '../../runtime/feature';
import type { AssetBytes } from '../bytes/asset-bytes';
import type { Catalogue } from '../catalogue';
import { type Asset, assetKind, nameOf, nouns } from '../kind';
import { Load } from './load';
import type { OpenFiles } from './open-files';

export interface LoaderNeeds {
  readonly context: FeatureContext;
  readonly catalogue: Catalogue;
  readonly bytes: AssetBytes;
  readonly files: OpenFiles;
  /** These now give something else. */
  onChange(ids: ReadonlySet<string>): void;
}

/** An asset that has been asked for. What was shown stays until its successor is ready. */
interface Wanted {
  readonly newest: Load;
  readonly mod: string | undefined;
  shown?: Load;
}

/** The fields that what is decoded depends on. */
const settingsOf = ({ name: _name, folder: _folder, source: _source, ...settings }: Asset) => settings;

/** Keeps the assets that have been asked for decoded as their records say, and frees the rest. */
export class Loader {
  /** Is called in the first update in which no asset is on its way any more. */
  onIdle?: () => void;
  readonly #wanted = new Map<string, Wanted>();
  /** Features let go of these in the next update, so they are freed then and not before. */
  #retired: Load[] = [];
  #isBusy = false;
  readonly #budget;

  constructor(private readonly needs: LoaderNeeds) {
    const { context } = needs;
    this.#budget = useBudget(context);
    context.onUpdate(() => {
      this.#freeRetired();
      if (!this.#isBusy || this.ids.some((id) => this.isLoading(id))) return;
      this.#isBusy = false;
      this.onIdle?.();
    });
    context.onDispose(() => {
      this.drop(this.ids);
      this.#freeRetired();
    });
  }

  get ids(): string[] {
    return [...this.#wanted.keys()];
  }

  /** The last version that was finished, well or not. */
  shown(id: string): Load | undefined {
    return this.#wanted.get(id)?.shown;
  }

  isLoading(id: string): boolean {
    return this.#wanted.has(id) && !this.shown(id);
  }

  want(id: string): void {
    if (!this.#wanted.has(id)) this.#start(id);
  }

  /** Catches up with these records. */
  follow(ids: Iterable<string>): void {
    for (const id of ids) {
      const wanted = this.#wanted.get(id);
      const asset = this.needs.catalogue.get(id);
      if (!wanted) continue;
      if (!asset) this.drop([id]);
      else if (wanted.mod !== this.#modOf(id) || !isEqual(settingsOf(asset), settingsOf(wanted.newest.asset))) {
        this.#start(id);
      }
    }
  }

  /** Reads again the assets that come from this file of the game's. */
  reread(name: string): void {
    const { bytes, files } = this.needs;
    const changed = [...this.#wanted.values()].filter(({ newest }) => bytes.servedNameOf(newest.asset) === name);
    for (const { newest } of changed) files.forget(bytes.keyOf(newest.asset));
    for (const { newest } of changed) this.#start(newest.id);
  }

  /** Looks again for the files that were missing, now that more have been stored. */
  retry(): void {
    for (const [id, { newest }] of this.#wanted) if (newest.fault?.code === 'missing') this.#start(id);
  }

  drop(ids: readonly string[]): void {
    for (const id of ids) {
      const { newest, shown } = this.#wanted.get(id) ?? {};
      for (const load of new Set([newest, shown])) this.#retire(load);
      this.#wanted.delete(id);
      this.needs.context.report(`asset ${id}`);
    }
  }

  /** Resolves once none of these, or by default no asset, is on its way. */
  async settled(ids?: readonly string[]): Promise<void> {
    const pending = () =>
      (ids ?? this.ids).flatMap((id) => {
        const wanted = this.#wanted.get(id);
        return wanted && wanted.shown !== wanted.newest ? wanted.newest.done : [];
      });
    for (let loads = pending(); loads.length > 0; loads = pending()) await Promise.all(loads);
  }

  #modOf(id: string): string | undefined {
    return this.needs.context.document.origin(assetKind, id)?.mod;
  }

  #start(id: string): void {
    const { context, catalogue, bytes, files } = this.needs;
    const asset = catalogue.get(id);
    if (!asset) return;
    const isModded = ['hash', 'file'].some((key) => context.document.origin(assetKind, id, [key])?.mod !== undefined);
    const file = files.open(bytes.keyOf(asset), asset.file, () => bytes.find(asset, { isModded }));
    const { newest: last, shown } = this.#wanted.get(id) ?? {};
    last?.retire();
    if (last !== shown) this.#retire(last);
    const sharers = catalogue.sharing(asset.hash).length || 1;
    const newest = new Load(id, asset, { budget: this.#budget, file, sharers, onOutdated: () => this.#start(id) });
    this.#wanted.set(id, { newest, shown, mod: this.#modOf(id) });
    this.#isBusy = true;
    newest.done.then(() => this.#show(newest));
  }

  #show(load: Load): void {
    const { id, asset, fault, facts } = load;
    const { context, onChange } = this.needs;
    const wanted = this.#wanted.get(id);
    if (wanted?.newest !== load) return;
    this.#retire(wanted.shown);
    wanted.shown = load;
    const title = `The ${nouns[asset.type]} "${nameOf(asset)}"`;
    const missing = [...new Set([...asset.missing, ...(facts?.missing ?? [])])].join(', ');
    const problem = fault
      ? { code: fault.code, message: `${title} can’t be loaded: ${fault.message}` }
      : missing && {
          code: 'missing',
          message: `${title} came without ${missing}. Drop its file again with that, or its folder.`,
        };
    context.report(`asset ${id}`, problem ? { ...problem, kind: assetKind.name, id } : undefined);
    onChange(new Set([id]));
  }

  #retire(load: Load | undefined): void {
    if (!load) return;
    load.retire();
    this.#retired.push(load);
    this.needs.context.requestFrame();
  }

  #freeRetired(): void {
    if (this.#retired.length > 0) for (const load of this.#retired.splice(0)) load.dispose();
  }
}
