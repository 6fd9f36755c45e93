import { messageOf } from 'midplay';
import type { NoiseGraph } from '../../graph/nodes';
import { planGraph } from '../../graph/plan';
import type { NoiseArea } from '../../sampling/area';
import { coarseFirst, Passes } from '../../sampling/passes';
import type { NoiseSamples } from '../../sampling/pool';
import type { GraphEditor } from '../graph-editor';

/** Keeps one preview's samples current. Asking it every frame costs a comparison. */
export class PreviewSampler {
  samples: NoiseSamples | undefined;
  readonly #passes: Passes;
  #asked = '';
  #refusal: string | undefined;
  #painted: readonly unknown[] = [];

  constructor(
    private readonly editor: GraphEditor,
    private readonly paint: (samples: NoiseSamples) => void,
  ) {
    this.#passes = new Passes(editor.running.pool, (samples) => {
      this.samples = samples;
      this.#repaint();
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

  /** Returns whether that started any work. */
  look(graph: NoiseGraph, node: string, area: NoiseArea): boolean {
    this.#repaint();
    const asked = JSON.stringify([this.editor.revisions.of(graph, node), area]);
    if (asked === this.#asked) return false;
    this.#asked = asked;
    this.#refusal = undefined;
    try {
      this.#passes.request({ plan: planGraph({ nodes: graph.nodes, output: node }), areas: coarseFirst(area) });
    } catch (error) {
      this.#passes.cancel();
      this.#refusal = `No preview: ${messageOf(error)}.`;
    }
    return true;
  }

  stop(): void {
    this.#passes.cancel();
    this.#asked = '';
  }

  #repaint(): void {
    const { samples } = this;
    const now = [samples, this.editor.previewSettings.look, this.editor.previewSettings.colors];
    if (!samples || now.every((part, index) => part === this.#painted[index])) return;
    this.#painted = now;
    this.paint(samples);
  }
}
