import type { Transaction } from 'midplay';
import { compareNames, type Item, type ToolContext } from 'midplay/editor/shell';
import { censusOf, type FindGraph } from '../graph/nesting';
import { type NoiseGraph, type NoiseNode, nodeIn } from '../graph/nodes';
import { noiseKind } from '../kind';
import type { RunningNoise } from '../link';
import { fits, type Layout, layoutOf } from './board/layout';
import { graphsOf } from './find-graph';
import { ChosenPoint } from './panel/chosen-point';
import { whyLocked } from './panel/values';
import { NodeRevisions } from './preview/node-revisions';
import { type Previewed, previewedIn, type Use } from './preview/previewed';
import { PreviewSettings } from './preview/settings';
import { Rewiring } from './rewiring';
import { titlesOf } from './titles';

export interface OpenGraph extends Previewed {
  readonly id: string;
  readonly graph: NoiseGraph;
  readonly layout: Layout;
  readonly titles: ReadonlyMap<string, string>;
}

/** The graph that is open, and what every part of the tool does to it. */
export class GraphEditor {
  readonly previewSettings: PreviewSettings;
  readonly chosenPoint: ChosenPoint;
  readonly revisions = new NodeRevisions();
  readonly find: FindGraph;
  /** Whether the open graph was reached by stepping out of another. */
  hasSteppedOut = false;
  #open: OpenGraph | undefined;
  #openId: string | undefined;
  /** Any graph may lie inside the open one, or round it. */
  #isOutOfDate = true;
  #trail: readonly Use[] = [];
  #selection: { items?: readonly Item[]; id?: string; parts: string[]; set: Set<string> } = {
    parts: [],
    set: new Set(),
  };

  constructor(
    readonly tool: ToolContext,
    readonly running: RunningNoise,
  ) {
    this.previewSettings = new PreviewSettings(tool.document);
    this.chosenPoint = new ChosenPoint(tool);
    this.find = graphsOf(tool.document);
    tool.on('change', ({ records }) => {
      if (records.some(({ kind }) => kind === noiseKind.name)) this.#isOutOfDate = true;
    });
  }

  /** The selected graph, else the last one, else one that the game uses. It is the same object until it changes. */
  get open(): OpenGraph | undefined {
    const id = this.#chooseId();
    const graph = id === undefined ? undefined : this.find(id);
    if (id === undefined || !graph) return undefined;
    const last = this.#open;
    if (last?.id === id && last.graph === graph && !this.#isOutOfDate) return last;
    if (id !== this.#openId) this.#arriveAt(id);
    const layout =
      last?.id === id && fits(last.layout, last.graph, graph, this.find) ? last.layout : layoutOf(graph, this.find);
    this.#open = {
      id,
      graph,
      layout,
      titles: titlesOf(graph, this.find),
      ...previewedIn(graph, this.#trail, this.find),
    };
    this.#isOutOfDate = false;
    return this.#open;
  }

  #chooseId(): string | undefined {
    const { tool } = this;
    const mayOpen = (id?: string) => id !== undefined && !!this.find(id) && tool.ids(noiseKind).includes(id);
    const wanted = [tool.selection.ids(noiseKind).at(-1), this.#openId].find(mayOpen);
    return wanted ?? [this.#trail.at(-1)?.graph, ...this.running.bound(), ...tool.ids(noiseKind)].find(mayOpen);
  }

  /** The trail is kept as far as it leads to this graph. */
  #arriveAt(id: string, trail?: readonly Use[]): void {
    const depth = this.#trail.findIndex(({ graph }) => graph === id);
    this.hasSteppedOut = !trail && depth >= 0;
    this.#trail = trail ?? this.#trail.slice(0, Math.max(depth, 0));
    this.#openId = id;
    this.#isOutOfDate = true;
  }

  /** The nodes that were stepped into on the way to the open graph, outermost first. */
  get trail(): readonly Use[] {
    return this.open ? this.#trail : [];
  }

  /** Opens the graph that a node stands for. */
  stepInto(node: string): void {
    const { open, tool } = this;
    const inner = nodeIn(open?.graph.nodes ?? {}, node)?.graph;
    if (!open || inner === undefined) return;
    if (!this.find(inner)) tool.notify('Its graph is missing.');
    else if (!tool.ids(noiseKind).includes(inner)) tool.notify('This game doesn’t let players change that graph.');
    else {
      tool.selection.set([]);
      this.#arriveAt(inner, [...this.#trail, { graph: open.id, node }]);
    }
  }

  /** Goes back to a graph on the trail, the last unless another is given, and selects the node that was stepped into. */
  stepOut(use = this.trail.at(-1)): void {
    if (!use) return;
    this.#arriveAt(use.graph);
    this.tool.selection.set([{ kind: noiseKind, id: use.graph, part: use.node }]);
  }

  /** The open graph's selected nodes and frames. It is the same array until they change. */
  get selected(): readonly string[] {
    const { selection } = this.tool;
    const id = this.open?.id;
    if (this.#selection.items !== selection.items || this.#selection.id !== id) {
      const parts = id === undefined ? [] : selection.parts(noiseKind, id);
      this.#selection = { items: selection.items, id, parts, set: new Set(parts) };
    }
    return this.#selection.parts;
  }

  readonly isSelected = (part: string): boolean =>
    this.#selection.items === this.tool.selection.items ? this.#selection.set.has(part) : this.selected.includes(part);

  /** The node that was selected last. */
  get current(): { readonly id: string; readonly node: NoiseNode } | undefined {
    const id = this.selected.at(-1);
    const node = nodeIn(this.open?.graph.nodes ?? {}, id);
    return id !== undefined && node ? { id, node } : undefined;
  }

  /** Why the open graph can't be changed, if it can't. */
  get fixed(): string | false {
    const { open } = this;
    return open ? whyLocked(this.tool, open.id) : 'Make a graph first.';
  }

  /** The names and ids of the graphs that could be a node of the open one, with no cycle. */
  usableGraphs(): (readonly [name: string, id: string])[] {
    const openId = this.open?.id;
    const leadsBack = (id: string) => {
      const reached = new Set([id]);
      for (const each of reached) {
        const graph = this.find(each);
        for (const inner of graph ? censusOf(graph).uses : []) reached.add(inner);
      }
      return openId !== undefined && reached.has(openId);
    };
    return this.tool.document
      .ids(noiseKind)
      .filter((id) => !leadsBack(id))
      .map((id) => [this.find(id)?.name ?? id, id] as const)
      .sort(([a], [b]) => compareNames(a, b));
  }

  select(parts: readonly string[]): void {
    const { open } = this;
    if (open) this.tool.selection.set(parts.map((part) => ({ kind: noiseKind, id: open.id, part })));
  }

  rewiring(tx: Transaction): Rewiring {
    const { open, fixed } = this;
    if (!open || fixed) throw new Error(fixed || '');
    return new Rewiring(tx, open.id, open.graph, open.layout, this.find);
  }

  edit(label: string, change: (rewiring: Rewiring, tx: Transaction) => void): boolean {
    return this.tool.edit(label, (tx) => change(this.rewiring(tx), tx));
  }
}
