import type { Binding, Panel, ToolContext } from 'midplay/editor/shell';
import { nodeIn } from '../../graph/nodes';
import { qualities } from '../../graph/params';
import { exposedBy, type NodeValue, valueIn } from '../../graph/settings';
import { noiseKind } from '../../kind';
import { graphsOf } from '../find-graph';

export const isNumber = (value: unknown) => typeof value === 'number';
const isText = (value: unknown) => typeof value === 'string';
const isFlag = (value: unknown) => typeof value === 'boolean';

export const whyLocked = ({ selection }: ToolContext, id: string) =>
  selection.isLocked({ kind: noiseKind, id }) && 'Unlock the graph first.';

/** A field of a graph. It hides while `read` gives undefined. */
export function bindField<Value>(id: string, path: string[], read: () => Value | undefined): Binding<Value> {
  return {
    get: read,
    set: (value, tx) => tx.set(noiseKind, id, path, value),
    places: () => [{ kind: noiseKind, id, path }],
  };
}

/** What a control for a value is made from: all but the value itself. */
export type Offer = Pick<NodeValue, 'name' | 'label' | 'help' | 'control' | 'range'> & { readonly node: string };

export const offerOf = (node: string, { name, label, help, control, range }: NodeValue): Offer => ({
  node,
  name,
  label,
  help,
  control,
  range: range ?? {},
});

/** One of a node's values, while it is of the sort that `is` asks for. */
export function bindValue<Value>(
  { document }: ToolContext,
  graphId: string,
  { node, name }: Pick<Offer, 'node' | 'name'>,
  is: (value: unknown) => value is Value,
): Binding<Value> {
  const find = graphsOf(document);
  return bindField(graphId, ['nodes', node, 'params', name], () => {
    const found = nodeIn(find(graphId)?.nodes ?? {}, node);
    const value: unknown = found && valueIn(found, name, find)?.value;
    return is(value) ? value : undefined;
  });
}

/** The control for a number, a toggle or a quality. */
export function addValue<Subject>(tool: ToolContext, panel: Panel<Subject>, graphId: string, offer: Offer): void {
  const field = <Value>(is: (value: unknown) => value is Value) => bindValue(tool, graphId, offer, is);
  const options = { label: offer.label, hint: offer.help, disabled: () => whyLocked(tool, graphId) };
  if (offer.control === 'number') panel.number(field(isNumber), { ...options, span: 2, ...offer.range });
  else if (offer.control === 'toggle') panel.toggle(field(isFlag), options);
  else panel.choice(field(isText), { ...options, options: qualities });
}

/** Lists the settings that a graph exposes, for the inspector of something that uses it. They edit the graph itself. */
export function addGraphSettings<Subject>(tool: ToolContext, panel: Panel<Subject>, graphId: () => string): void {
  const find = graphsOf(tool.document);
  panel.dynamic(
    () => {
      const graph = find(graphId());
      return graph && { id: graphId(), offers: exposedBy(graph, find).map((each) => offerOf(each.node, each)) };
    },
    (inner, { id, offers }) => {
      for (const offer of offers) addValue(tool, inner, id, offer);
    },
  );
}
