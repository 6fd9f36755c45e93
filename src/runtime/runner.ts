import type { LayeredDocument } from '../document/document';
import type { Kind } from '../document/kind';
import { usageError } from '../document/problem';
import { guard } from '../plumbing/errors';
import { Scope } from '../plumbing/scope';
import type { Feature, FeatureContext } from './feature';
import type { Reports } from './reports';

interface Watcher {
  readonly kind: Kind;
  changed: Set<string>;
  rebuild(ids: ReadonlySet<string>): void;
}

interface Running<Api = unknown> {
  readonly name: string;
  readonly api: Api;
  readonly scope: Scope;
}

/** Runs the features: tells their views what changed, once a frame, and keeps a failing one from stopping the rest. */
export class Runner {
  readonly #watchers = new Set<Watcher>();
  readonly #updates = new Set<(seconds: number) => void>();
  readonly #used = new Set<Running>();
  /** The features that others need, each with the number that do. */
  readonly #needed = new Map<Feature<unknown>, Running & { users: number }>();
  readonly #removed = new WeakSet<object>();
  #count = 0;

  constructor(
    private readonly document: LayeredDocument,
    private readonly reports: Reports,
    private readonly game: Pick<
      FeatureContext,
      'document' | 'paused' | 'capturesInput' | 'hidesHud' | 'requestFrame' | 'on'
    >,
  ) {
    document.events.on('change', ({ records }) => {
      for (const watcher of this.#watchers) {
        for (const { kind, id } of records) if (kind === watcher.kind.name) watcher.changed.add(id);
      }
    });
  }

  use<Api>(feature: Feature<Api>): Api {
    const running = this.#start(feature);
    this.#used.add(running);
    return running.api;
  }

  remove(api: unknown): void {
    const matching = [...this.#used].filter((candidate) => candidate.api === api);
    const names = new Set(matching.map(({ name }) => name));
    if (names.size > 1) {
      throw usageError(
        `${[...names].join(' and ')} returned the same thing from \`use\`. Have each return an object of its own.`,
      );
    }
    const running = matching.at(-1);
    if (running) this.#end(running);
    else if (api instanceof Object && !this.#removed.has(api)) {
      throw usageError('`remove` takes what this Midplay’s `use` returned, and this isn’t that.');
    }
  }

  /** Brings every view up to date. */
  rebuild(): void {
    for (const watcher of this.#watchers) {
      const ids = watcher.changed;
      if (ids.size === 0) continue;
      watcher.changed = new Set();
      watcher.rebuild(ids);
    }
  }

  update(seconds: number): void {
    this.rebuild();
    for (const update of this.#updates) update(seconds);
  }

  dispose(): void {
    for (const running of [...this.#used].reverse()) this.#end(running);
  }

  #start<Api>(feature: Feature<Api>): Running<Api> {
    const scope = new Scope();
    try {
      return { name: feature.name, api: feature.start(this.#contextFor(feature.name, scope)), scope };
    } catch (error) {
      scope.dispose();
      throw error;
    }
  }

  #end(running: Running): void {
    this.#used.delete(running);
    if (running.api instanceof Object) this.#removed.add(running.api);
    running.scope.dispose();
  }

  #need<Api>(feature: Feature<Api>, scope: Scope): Api;
  // Each entry holds what its own feature returned.
  #need(feature: Feature<unknown>, scope: Scope): unknown {
    const needed = this.#needed.get(feature) ?? { ...this.#start(feature), users: 0 };
    needed.users++;
    this.#needed.set(feature, needed);
    scope.onDispose(() => {
      if (--needed.users > 0) return;
      this.#needed.delete(feature);
      needed.scope.dispose();
    });
    return needed.api;
  }

  #contextFor(name: string, scope: Scope): FeatureContext {
    const { document, game } = this;
    const report = this.reports.within(`${++this.#count}`, scope);
    const attempt = (key: string, run: () => void) => {
      const failure = guard(run);
      report(
        `failed ${key}`,
        failure === undefined ? undefined : { code: 'feature', message: `The ${name} feature failed: ${failure}` },
      );
    };

    const watched = new Set<Kind>();
    // Registered first, so that it runs after the feature's own clean-ups, which may still read its records.
    scope.onDispose(() => {
      for (const { kind } of this.#watchers) watched.delete(kind);
      for (const kind of watched) document.release(kind);
    });
    const watch = (kind: Kind, rebuild: Watcher['rebuild']) => {
      const ids = new Set(document.ids(kind));
      const guarded: Watcher['rebuild'] = (changed) => attempt(kind.name, () => rebuild(changed));
      scope.keepIn(this.#watchers, { kind, changed: new Set<string>(), rebuild: guarded });
      watched.add(kind);
      guarded(ids);
    };

    return {
      document: game.document,
      report,
      watch,
      guard,
      get paused() {
        return game.paused;
      },
      get capturesInput() {
        return game.capturesInput;
      },
      get hidesHud() {
        return game.hidesHud;
      },
      requestFrame: game.requestFrame,
      need: (feature) => this.#need(feature, scope),
      on(event, listener) {
        const stop = game.on(event, listener);
        scope.onDispose(stop);
        return stop;
      },
      onDispose: (cleanUp) => scope.onDispose(cleanUp),
      onUpdate: (update) => {
        const key = `update ${++this.#count}`;
        scope.keepIn(this.#updates, (seconds) => attempt(key, () => update(seconds)));
      },
      each: (kind, show) => {
        const shown = new Map<string, (() => void) | undefined>();
        watch(kind, (ids) => {
          for (const id of ids) {
            attempt(`${kind.name}.${id}`, () => {
              const hide = shown.get(id);
              shown.delete(id);
              hide?.();
              const record = document.get(kind, id);
              if (record !== undefined) shown.set(id, show(record, id));
            });
          }
        });
        scope.onDispose(() => {
          for (const hide of shown.values()) hide?.();
        });
      },
    };
  }
}
