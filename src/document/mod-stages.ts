import type { Kind } from './kind';
import { type LevelFile, recordOf } from './level-file';
import type { Layer } from './resolve';
import { Stage } from './stage';

/** The stages of one kind's mods. They are kept between changes, so that switching a mod costs only its own records. */
export class ModStages {
  /** In order. A mod that doesn't touch the kind has no stage. */
  #byMod = new Map<Layer, Stage | undefined>();
  #base?: Stage;

  constructor(private readonly kind: Kind) {}

  /** Stacks these mods on `base`. Gives their stages, and the ids of the records that may have changed in them. */
  restack(base: Stage, mods: readonly Layer[]): { stages: Stage[]; changed: Set<string> } {
    const changed = new Set<string>();
    const markChanged = (stage?: Stage) => {
      for (const id of stage?.touchedIds() ?? []) changed.add(id);
    };
    const staying = new Set(base === this.#base ? mods : []);
    // Those not yet stacked again. Only the first of them still has all that it had below it.
    const waiting = new Map([...this.#byMod].filter(([mod]) => staying.has(mod)));
    for (const [mod, stage] of this.#byMod) if (!waiting.has(mod)) markChanged(stage);

    const stages: Stage[] = [];
    this.#base = base;
    this.#byMod = new Map();
    for (const mod of mods) {
      const below = stages.at(-1) ?? base;
      // With a check across records, a change to one may set aside any other.
      const isKept = waiting.keys().next().value === mod && !(this.kind.check && changed.size > 0);
      const stage = isKept ? waiting.get(mod) : this.#createStage(mod, below);
      if (isKept) stage?.moveOnto(below, changed);
      else markChanged(stage);
      waiting.delete(mod);
      this.#byMod.set(mod, stage);
      if (stage) stages.push(stage);
    }
    return { stages, changed };
  }

  #createStage(mod: Layer, below: Stage): Stage | undefined {
    const { kind } = this;
    if (mod.ids(kind.name).length === 0) return undefined;
    return new Stage(kind, below.files, kind.sparse && kind.gameWide ? ontoShared(mod, below.files) : mod, below);
  }
}

/**
 * Moves a mod's fields from a record that the level doesn't hold to the shared file's. A record of the level's would
 * hide the shared one whole, with the fields on which the mod is silent.
 */
function ontoShared(mod: Layer, [level, shared]: readonly LevelFile[]): Layer {
  if (!level || !shared) return mod;
  return {
    ...mod,
    entries(file, kind, id) {
      if (recordOf(level, kind, id) !== undefined) return mod.entries(file, kind, id);
      return file === shared ? [shared, level].flatMap((source) => mod.entries(source, kind, id)) : [];
    },
  };
}
