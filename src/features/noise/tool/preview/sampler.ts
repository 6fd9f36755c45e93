import { messageOf } from 'midplay';
import type { NoiseGraph } from '../../graph/nodes';
import { planGraph, planOf } from '../../graph/plan';
import type { NoiseArea, NoiseSamples } from '../../sampling/area';
import { coarseFirst, Passes } from '../../sampling/passes';
import type { GraphEditor } from '../graph-editor';

/** Keeps one preview's samples current. Asking it every frame costs a comparison. */
export class PreviewSampler {
  samples: NoiseSamples | undefined;
  readonly #passes: Passes;
  #asked: { readonly revision?: number; readonly seen?: string } = {};
  #refusal: string | undefined;
  #painted: readonly unknown[] = [];

  constructor(
    private readonly editor: GraphEditor,
    private readonly paint: (samples: NoiseSamples) => void,
  ) {
    this.#passes = new Passes(editor.running.pool, (samples) => {
      this.samples = samples;
      this.repaint();
    });
  }

  /** What is wrong with the node's values, if anything is. */
  get fault(): string | undefined {
    const { faults = 0, values = [] } = this.samples ?? {};
    const share = Math.ceil((100 * faults) / values.length);
    return (
      this.#refusal ?? (faults > 0 ? `${share}% of its values here aren’t finite. The game gets 0 there.` : undefined)
    );
  }

  /** `seen` is any text that changes with the area. */
  isStale(graph: NoiseGraph, node: string, seen: string): boolean {
    return this.editor.revisions.of(graph, node) !== this.#asked.revision || seen !== this.#asked.seen;
  }

  look(graph: NoiseGraph, node: string, seen: string, area: NoiseArea): void {
    this.#asked = { revision: this.editor.revisions.of(graph, node), seen };
    this.#refusal = undefined;
    try {
      const plan = node === graph.output ? planOf(graph) : planGraph({ nodes: graph.nodes, output: node });
      this.#passes.request({ plan, areas: coarseFirst(area) });
    } catch (error) {
      this.#passes.cancel();
      this.#refusal = `No preview: ${messageOf(error)}.`;
    }
  }

  stop(): void {
    this.#passes.cancel();
    this.#asked = {};
  }

  /** Paints again, if the samples or their look have changed. */
  repaint(): void {
    const { samples } = this;
    const now = [samples, this.editor.previewSettings.view, this.editor.previewSettings.colors];
    if (!samples || now.every((part, index) => part === this.#painted[index])) return;
    this.#painted = now;
    this.paint(samples);
  }
}
