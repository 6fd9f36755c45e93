import { newId } from 'midplay';
import { compareNames, type Outline, type Panel } from 'midplay/editor/shell';
import { el, icons } from 'midplay/editor/widgets';
import { uniqueName, usedBy } from 'midplay/schema';
import type { NoiseGraphInput } from '../../graph/nodes';
import { noisePresets } from '../../graph/presets';
import { noiseKind } from '../../kind';
import type { GraphEditor } from '../graph-editor';
import { pictureOf, showPicture } from '../preview/paint';
import { PreviewSettings } from '../preview/settings';
import { titlesOf } from '../titles';

const starts = new Map<string, NoiseGraphInput>([
  ...Object.entries(noisePresets),
  ['perlin', { name: 'Perlin', nodes: { perlin: { type: 'perlin' } }, output: 'perlin' }],
  ['blank', { name: 'Blank' }],
]);

function thumbnail({ tool, running }: GraphEditor, id: string, graph: NoiseGraphInput): HTMLElement {
  const canvas = el('canvas', 'noise-thumbnail');
  const previewSettings = Object.assign(new PreviewSettings(tool.document), {
    view: id === 'bands' ? 'sphere' : 'shaded',
    span: 2.5,
  });
  if (!graph.nodes) return canvas;
  running.noise.sample(graph, previewSettings.area(80, 64)).then(
    (samples) => showPicture(canvas, pictureOf(samples, previewSettings)),
    () => canvas.remove(),
  );
  return canvas;
}

/** The level's graphs in the outliner, with their nodes. */
export function outlineOf(editor: GraphEditor, icon: string): Outline {
  const { tool, running } = editor;
  return {
    label: 'Noise',
    icon,
    describe: (id) => ({
      icon: tool.isActive && id === editor.open?.id ? icons.shown : undefined,
      detail: running.bound().includes(id) ? 'in the game' : undefined,
      get children() {
        const graph = editor.find(id);
        return [...(graph ? titlesOf(graph, editor.find) : [])]
          .map(([part, label]) => ({ item: { kind: noiseKind, id, part }, label, icon: icons.graph }))
          .sort((a, b) => compareNames(a.label, b.label));
      },
    }),
  };
}

/** The presets to start a graph from, and the ids that the game asks for. */
export function describeStarts(editor: GraphEditor, panel: Panel): void {
  const { tool, running } = editor;
  const { document, selection } = tool;
  const unmet = () => running.bound().filter((id) => !document.get(noiseKind, id));
  let isPicking = false;

  function add(start: string) {
    // A graph that the game is waiting for takes that id, which is all that binding it takes.
    const [id = newId()] = unmet();
    const { name = '', ...graph } = starts.get(start) ?? {};
    // Menus elsewhere tell graphs apart by name alone.
    const taken = new Set(document.ids(noiseKind).map((each) => document.get(noiseKind, each)?.name));
    isPicking = false;
    if (tool.edit('New noise graph', (tx) => tx.add(noiseKind, id, { ...graph, name: uniqueName(name, taken) })))
      selection.set([{ kind: noiseKind, id }]);
  }

  panel.note(() => !editor.open && 'There are no graphs yet. Choose one to start from.');
  panel.note(
    () => unmet().length > 0 && `The game asks for a graph “${unmet()[0]}”. Your next new graph becomes that.`,
    'warning',
  );
  const showsStarts = () => !tool.cannotAdd(noiseKind) && (isPicking || !editor.open || unmet().length > 0);
  panel.actions({
    label: 'New graph',
    icon: icons.add,
    when: () => !!editor.open && unmet().length === 0,
    pressed: () => isPicking,
    disabled: () => tool.cannotAdd(noiseKind),
    run: () => (isPicking = !isPicking),
  });
  panel.dynamic(
    () => showsStarts() || undefined,
    (inner) =>
      inner.palette({
        label: 'Presets',
        empty: '',
        tiles: () =>
          [...starts].map(([id, graph]) => ({
            id,
            label: graph.name ?? id,
            picture: () => thumbnail(editor, id, graph),
          })),
        choose: add,
      }),
  );
}

/** The open graph's id, and a way to put it where the game uses another. */
export function describeBinding(editor: GraphEditor, panel: Panel): void {
  const { tool, running } = editor;
  const { document, selection } = tool;

  async function useAs(id: string) {
    const { open } = editor;
    const replaced = document.get(noiseKind, id);
    if (!open) return;
    const question = {
      title: `Replace “${replaced?.name}”?`,
      text: `The game’s “${id}” becomes a copy of “${open.graph.name}”. You can undo this.`,
      answers: ['Replace'],
    };
    if (replaced && !(await tool.ask(question))) return;
    const stored = document.stored(noiseKind, open.id);
    const isMade = tool.edit(`Use as ${id}`, (tx) => {
      tx.set(noiseKind, id, [], stored);
      tx.change(noiseKind, id, { name: replaced?.name ?? id.slice(0, 200) });
    });
    if (isMade) selection.set([{ kind: noiseKind, id }]);
  }

  panel.readout('Id', () => editor.open?.id);
  panel.dynamic(
    () =>
      editor.open && {
        id: editor.open.id,
        others: running.bound().filter((id) => id !== editor.open?.id && tool.mayChange(noiseKind, id)),
      },
    (inner, { others }) => {
      // What a record refers to is chosen in that record's tool. The rest are the game's own.
      const own = others.filter((other) => usedBy(document, noiseKind, other).length === 0);
      inner.actions(
        ...own.map((other) => ({
          label: `Use as “${other}”`,
          hint: 'Copy this graph to the id that the game binds',
          run: () => useAs(other),
        })),
      );
    },
  );
}
