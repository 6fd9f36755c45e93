import type { LayeredDocument } from './document/document';
import type { Kind } from './document/kind';
import { guard } from './errors';
import type { FeatureContext } from './feature';
import type { Reports } from './reports';
import { Scope } from './scope';

interface Watcher {
  readonly kind: string;
  changed: Set<string>;
  rebuild(ids: ReadonlySet<string>): void;
}

/** Runs the features: tells their views what changed, once a frame, and keeps a failing one from stopping the rest. */
export class Runner {
  readonly #watchers: Watcher[] = [];
  readonly #updates: ((seconds: number) => void)[] = [];
  readonly #scope = new Scope();
  #count = 0;

  constructor(
    private readonly document: LayeredDocument,
    private readonly reports: Reports,
    private readonly game: Pick<FeatureContext, 'capturesInput' | 'requestFrame' | 'on'>,
  ) {
    document.events.on('change', ({ records }) => {
      for (const watcher of this.#watchers) {
        for (const { kind, id } of records) if (kind === watcher.kind) watcher.changed.add(id);
      }
    });
  }

  contextFor(name: string): FeatureContext {
    const { document, game } = this;
    const prefix = `${++this.#count}`;
    const report: FeatureContext['report'] = (key, problem) => this.reports.set(`${prefix} ${key}`, problem);
    const attempt = (key: string, run: () => void) => {
      const failure = guard(run);
      report(
        `failed ${key}`,
        failure === undefined ? undefined : { message: `The ${name} feature failed: ${failure}` },
      );
    };
    const watch = (kind: Kind, rebuild: Watcher['rebuild']) => {
      const guarded: Watcher['rebuild'] = (ids) => attempt(kind.name, () => rebuild(ids));
      this.#watchers.push({ kind: kind.name, changed: new Set(), rebuild: guarded });
      guarded(new Set(document.ids(kind)));
    };

    return {
      document,
      report,
      watch,
      guard,
      get capturesInput() {
        return game.capturesInput;
      },
      requestFrame: game.requestFrame,
      on: game.on,
      onDispose: (cleanUp) => this.#scope.onDispose(cleanUp),
      onUpdate: (update) => {
        const key = `update ${this.#updates.length}`;
        this.#updates.push((seconds) => attempt(key, () => update(seconds)));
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
        this.#scope.onDispose(() => {
          for (const hide of shown.values()) hide?.();
        });
      },
    };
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
    this.#watchers.length = this.#updates.length = 0;
    this.#scope.dispose();
  }
}
