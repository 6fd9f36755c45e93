import type { Transaction } from 'midplay';
import { type Panel, round } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { nodeIn } from '../../graph/nodes';
import { canExpose, exposedBy, valuesOf } from '../../graph/settings';
import { noiseKind } from '../../kind';
import type { GraphEditor } from '../graph-editor';
import { bindField } from './values';

/** Lets a node's values be exposed, and names each that is. */
export function addExposure(editor: GraphEditor, panel: Panel, graphId: string, id: string): void {
  const settings = () => Object.entries(editor.find(graphId)?.settings ?? {});
  const own = () => settings().filter(([, { node }]) => node === id);
  const values = () => {
    const node = nodeIn(editor.find(graphId)?.nodes ?? {}, id);
    // An input's port is a part of the graph's shape, and no setting.
    const isPort = (name: string) => node?.type === 'input' && name === 'port';
    return node ? valuesOf(node, editor.find).filter((value) => canExpose(value) && !isPort(value.name)) : [];
  };
  const hidden = () => values().filter(({ name }) => own().every(([, { param }]) => param !== name));

  panel.choice<string>(
    {
      get: () => (hidden().length > 0 ? '' : undefined),
      set(param, tx) {
        const value = hidden().find(({ name }) => name === param);
        if (value) editor.rewiring(tx).expose({ label: value.label, node: id, param });
      },
    },
    {
      label: 'Expose',
      hint: 'Offer a value wherever this graph is used, with no need to open the board',
      options: () => [['Choose a value…', ''], ...hidden().map(({ label, name }) => [label, name] as const)],
      disabled: () => editor.fixed,
    },
  );
  panel.dynamic(
    () => own().map(([key, { param }]) => ({ key, of: values().find(({ name }) => name === param)?.label ?? param })),
    (inner, exposed) => {
      for (const { key, of } of exposed)
        inner.section(`Exposed: ${of}`, (section) => describeSetting(editor, section, graphId, key), { open: false });
    },
  );
}

function describeSetting(editor: GraphEditor, panel: Panel, graphId: string, key: string): void {
  const path = ['settings', key];
  const disabled = () => editor.fixed;
  const setting = () => editor.find(graphId)?.settings?.[key];
  const exposed = () => {
    const graph = editor.find(graphId);
    return graph && exposedBy(graph, editor.find).find(({ id }) => id === key);
  };
  const ends = () => {
    const { min, max } = setting() ?? {};
    return min === undefined || max === undefined ? undefined : [min, max];
  };
  const setEnds = ([min, max]: readonly number[], tx: Transaction) =>
    tx.set(noiseKind, graphId, path, { ...setting(), min, max });

  panel.text(
    bindField(graphId, [...path, 'label'], () => setting()?.label),
    { label: 'Shown as', disabled },
  );
  panel.toggle(
    {
      get: () => (exposed()?.control === 'number' ? !!ends() : undefined),
      set(isOn, tx) {
        const { value, range: { min, max } = {} } = exposed() ?? {};
        const reach = round(2 * Number(value) || 1);
        setEnds(isOn ? [min ?? Math.min(reach, 0), max ?? Math.max(reach, 0)] : [], tx);
      },
    },
    { label: 'Slider', hint: 'Keep it between two ends', disabled },
  );
  panel.range({ get: ends, set: setEnds }, { label: 'Ends', span: 2, disabled });
  panel.actions({
    label: 'Stop exposing',
    icon: icons.hidden,
    disabled,
    run: () => editor.tool.edit('Stop exposing', (tx) => tx.set(noiseKind, graphId, path, undefined)),
  });
}
