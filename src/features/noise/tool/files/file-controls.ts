import { messageOf, newId } from 'midplay';
import type { FileOpener, Panel } from 'midplay/editor/shell';
import { el, icons, setAttributes } from 'midplay/editor/widgets';
import { noiseKind } from '../../kind';
import type { GraphEditor } from '../graph-editor';
import { spell } from '../preview/paint';
import { addGraphFile, type GraphFile, readGraphFile, writeGraphFile } from './graph-file';
import { encodeHeights } from './height-png';

export const graphOpener = ({ tool }: GraphEditor): FileOpener => ({
  reads: 'noise graphs',
  recognises: (text) => /"nodes"\s*:\s*\{/.test(text) && !/"format"\s*:\s*"midplay/.test(text),
  open(text, fileName) {
    let file: GraphFile;
    try {
      file = readGraphFile(text);
    } catch (error) {
      throw new Error(`${fileName || 'That'} can’t be read as a noise graph: ${messageOf(error)}`);
    }
    const id = newId();
    const name = fileName.replace(/(\.noise)?\.json$/i, '').slice(0, 200) || undefined;
    const named = { ...file, graph: { ...(name && { name }), ...file.graph } };
    const isAdded = tool.edit('Import noise graph', (tx) => addGraphFile(tool.document, tx, id, named));
    if (isAdded) tool.selection.set([{ kind: noiseKind, id }]);
  },
});

/** The panel's buttons for files. The export goes on if the panel is rebuilt, so this is made once. */
export function createFileControls(editor: GraphEditor): (panel: Panel) => void {
  const { tool, previewSettings } = editor;
  const settings = { size: 1024, range: 'fit' };
  const progress = setAttributes(el('progress', 'noise-progress'), { 'aria-label': 'Height map progress' });
  let exporting: AbortController | undefined;
  tool.onDispose(() => exporting?.abort());

  function exportGraph() {
    const { open } = editor;
    if (open) tool.download(`${open.graph.name}.noise.json`, writeGraphFile(tool.document, open.id));
  }

  async function exportHeights() {
    const answer = await tool.ask({
      title: 'Export a height map',
      text: 'A 16-bit grey PNG of the output, over the area that the large preview shows.',
      answers: ['Export'],
      form(panel) {
        const form = panel.state(settings);
        form.choice('size', { label: 'Width', options: [256, 512, 513, 1024, 1025, 2048, 2049, 4096] });
        form.choice('range', { label: 'Black to white', options: { 'Lowest to highest': 'fit', '−1 to 1': 'unit' } });
        panel.state(previewSettings).toggle('tiles', {
          label: 'Make it tile',
          hint: 'It repeats with no seam',
          when: ({ view }) => view !== 'sphere',
        });
      },
    });
    const graph = editor.open?.previewed;
    if (!answer || !graph) return;
    const { size, range } = settings;
    exporting = new AbortController();
    const { signal } = exporting;
    progress.value = 0;
    tool.refresh();
    try {
      const area = previewSettings.area(
        size,
        previewSettings.view === 'sphere' ? Math.ceil(size / 2) : size,
        previewSettings.tiles,
      );
      const onProgress = (fraction: number) => {
        progress.value = fraction;
      };
      const { values, min, max } = await editor.running.noise.sample(graph, area, { signal, onProgress });
      const [black, white] = range === 'fit' ? [min, max] : [-1, 1];
      const png = await encodeHeights(values, size, black, white);
      signal.throwIfAborted();
      tool.download(`${graph.name}.png`, png);
      tool.notify(`In the height map, black is ${spell(black)} and white is ${spell(white)}.`);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      exporting = undefined;
      tool.refresh();
    }
  }

  const noGraph = () => !editor.open && 'Make a graph first.';
  return (panel) => {
    panel.actions(
      {
        label: 'Import',
        icon: icons.open,
        hint: 'A graph’s JSON. You can also drop it on the game.',
        disabled: () => tool.cannotAdd(noiseKind),
        run: tool.chooseFile,
      },
      {
        label: 'JSON',
        icon: icons.download,
        hint: 'Export this graph, with those inside it',
        disabled: noGraph,
        run: exportGraph,
      },
      {
        label: 'Height map',
        icon: icons.download,
        hint: 'Export a 16-bit PNG',
        when: () => !exporting,
        disabled: noGraph,
        run: exportHeights,
      },
      { label: 'Stop export', icon: icons.close, when: () => !!exporting, run: () => exporting?.abort() },
    );
    panel.custom({ element: progress }, { when: () => !!exporting });
  };
}
