import type { Transaction } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { nodeTypes } from '../graph/node-types';
import { type NoiseGraph, type NoiseNode, nodeIn } from '../graph/nodes';
import { noiseKind } from '../kind';
import type { RunningNoise } from '../link';
import type { Spots } from './board/layout';
import { spotsOf } from './board/tidy';
import { type Wire, wiresOf } from './board/wires';
import { ChosenPoint } from './panel/chosen-point';
import { NodeRevisions } from './preview/node-revisions';
import { PreviewSettings } from './preview/settings';
import { Rewiring } from './rewiring';

export interface OpenGraph {
  readonly id: string;
  readonly graph: NoiseGraph;
  readonly spots: Spots;
  readonly wires: readonly Wire[];
}

export const titleOf = ({ name, type }: NoiseNode) => name || nodeTypes[type].label;

/** The graph that is open, and what every part of the tool does to it. */
export class GraphEditor {
  readonly previewSettings: PreviewSettings;
  readonly chosenPoint: ChosenPoint;
  readonly revisions = new NodeRevisions();
  #open: OpenGraph | undefined;

  constructor(
    readonly tool: ToolContext,
    readonly running: RunningNoise,
  ) {
    this.previewSettings = new PreviewSettings(tool.document);
    this.chosenPoint = new ChosenPoint(tool);
  }

  /** The selected graph, else the last one, else one that the game uses. It is the same object until it changes. */
  get open(): OpenGraph | undefined {
    const { tool } = this;
    const ids = tool.ids(noiseKind);
    const candidates = [tool.selection.ids(noiseKind).at(-1), this.#open?.id, ...this.running.bound(), ids[0]];
    const id = candidates.find((candidate) => candidate !== undefined && ids.includes(candidate));
    const graph = id === undefined ? undefined : tool.document.get(noiseKind, id);
    if (id === undefined || !graph) return undefined;
    if (graph !== this.#open?.graph || id !== this.#open.id) {
      const spots = spotsOf(graph);
      this.#open = { id, graph, spots, wires: wiresOf(graph, spots) };
    }
    return this.#open;
  }

  get selected(): string[] {
    const { open } = this;
    return open ? this.tool.selection.parts(noiseKind, open.id) : [];
  }

  /** The node that was selected last. */
  get current(): { readonly id: string; readonly node: NoiseNode } | undefined {
    const id = this.selected.at(-1);
    const node = nodeIn(this.open?.graph.nodes ?? {}, id);
    return id !== undefined && node ? { id, node } : undefined;
  }

  /** Why the open graph can't be changed, if it can't. */
  get fixed(): string | false {
    const { open } = this;
    if (!open) return 'Make a graph first.';
    return this.tool.selection.isLocked({ kind: noiseKind, id: open.id }) && 'Unlock the graph first.';
  }

  select(nodes: readonly string[]): void {
    const { open } = this;
    if (open) this.tool.selection.set(nodes.map((part) => ({ kind: noiseKind, id: open.id, part })));
  }

  /** A gesture passes the graph as it was when it began, since each of its previews replaces the last. */
  rewiring(tx: Transaction, open = this.open): Rewiring {
    if (!open || this.fixed) throw new Error(this.fixed || '');
    return new Rewiring(tx, open.id, open.graph, open.spots);
  }

  edit(label: string, change: (rewiring: Rewiring) => void): boolean {
    return this.tool.edit(label, (tx) => change(this.rewiring(tx)));
  }
}
