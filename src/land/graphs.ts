import type { Kind } from '../document/kind';
import { createEmitter } from '../plumbing/events';
import type { Feature, FeatureContext } from '../runtime/feature';

/** A noise graph, ready to be asked. */
export interface Graph {
  at(x: number, y: number, z: number): number;
  /** What one point takes, in octaves. */
  readonly work: number;
  /** The records that decide that: its own, and those of its inner graphs. */
  readonly restsOn: readonly { readonly kind: Kind; readonly id: string }[];
}

/** What the noise feature offers the others. */
export interface GraphSource {
  /** Of the graphs' records. */
  readonly kind: Kind;
  /** Calls `show` now and whenever the graph's values change, with nothing while it is missing. Returns what ends that. */
  bind(id: string, show: (graph: Graph | undefined) => void): () => void;
}

/** Where noise graphs meet the features that can do without them, so that those carry none of their code. */
export interface Graphs {
  /** Undefined while no feature runs noise. */
  readonly source: GraphSource | undefined;
  /** For the source to call as it starts, and with nothing as it ends. */
  setSource(source?: GraphSource): void;
  /** Hears that `source` has come or gone. Returns what stops it. */
  onSource(listener: () => void): () => void;
}

const sharedGraphs: Feature<Graphs> = {
  name: 'graphs',
  start() {
    const events = createEmitter<{ source: undefined }>();
    let current: GraphSource | undefined;
    return {
      get source() {
        return current;
      },
      setSource(source) {
        current = source;
        events.emit('source', undefined);
      },
      onSource: (listener) => events.on('source', listener),
    };
  },
};

/** Lets a feature read noise graphs, whether the game starts noise before it, after it or never. */
export function useGraphs(context: FeatureContext, onSource?: () => void): Graphs {
  const graphs = context.need(sharedGraphs);
  if (onSource) context.onDispose(graphs.onSource(onSource));
  return graphs;
}
