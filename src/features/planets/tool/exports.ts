import { type Action, type Panel, round, type ToolContext } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { encodeHeights } from 'midplay/noise/tool';
import { paintMaps } from '../export/maps';
import type { Sky } from '../sky';

const widths = [1024, 2048, 4096];

function encodeColors(colors: ImageData): Promise<Blob> {
  const canvas = new OffscreenCanvas(colors.width, colors.height);
  canvas.getContext('2d')?.putImageData(colors, 0, 0);
  return canvas.convertToBlob();
}

/** Returns what lists the ways to export the selected planets. */
export function addExports(tool: ToolContext, sky: Sky): (panel: Panel, ids: readonly string[]) => void {
  const settings = { width: 2048 };
  let job: { readonly stop: AbortController; progress: number } | undefined;
  tool.onDispose(() => job?.stop.abort());

  async function saveMap(id: string, map: 'colour' | 'height'): Promise<void> {
    const view = sky.views.get(id);
    if (!view) return;
    const { planet, relief } = view;
    const { width } = settings;
    const started = { stop: new AbortController(), progress: 0 };
    const { signal } = started.stop;
    const onProgress = (progress: number) => {
      started.progress = progress;
      tool.refresh();
    };
    job = started;
    try {
      const { colors, heights } = await paintMaps({ ...sky, planet, relief, width, signal, onProgress });
      const lowest = heights.reduce((least, height) => Math.min(least, height));
      const highest = heights.reduce((most, height) => Math.max(most, height));
      const file = await (map === 'colour' ? encodeColors(colors) : encodeHeights(heights, width, lowest, highest));
      signal.throwIfAborted();
      tool.download(`${planet.name} ${map}.png`, file);
      if (map === 'height')
        tool.notify(
          `In the height map, black is ${round(lowest)} units from sea level, and white is ${round(highest)}.`,
        );
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      job = undefined;
      tool.refresh();
    }
  }

  function list(section: Panel, [id = '', ...others]: readonly string[]): void {
    const isGas = () => sky.views.get(id)?.planet.type === 'gas';
    const whyNot = () =>
      (others.length > 0 && 'Select one planet alone.') ||
      (!sky.views.has(id) && 'It is set aside.') ||
      (job && 'A map is being made.');
    const mapAction = (label: string, map: 'colour' | 'height', hint: string): Action => ({
      label,
      hint,
      icon: icons.download,
      disabled: () => whyNot() || (map === 'height' && isGas() && 'A gas giant has no heights.'),
      run: () => saveMap(id, map),
    });
    const glb = tool.findCommand('exportSelectionGlb');
    section.state(settings).choice('width', {
      label: 'Map size',
      options: widths.map((width) => [`${width} × ${width / 2}`, width] as const),
    });
    section.actions(
      ...(glb ? [{ ...glb, label: 'GLB', hint: 'A model with its colours, its rings and what stands on it' }] : []),
      mapAction('Colour map', 'colour', 'A PNG that wraps a sphere'),
      mapAction('Height map', 'height', 'A 16-bit PNG that wraps a sphere, with the sea’s floor'),
      { label: 'Cancel', icon: icons.close, when: () => job !== undefined, run: () => job?.stop.abort() },
    );
    section.readout('Making the map', () => job && `${Math.round(job.progress * 100)}%`);
  }

  return (panel, ids) => {
    if (tool.access === 'designer') panel.section('Export', (section) => list(section, ids), { open: false });
  };
}
