import type { Panel } from 'midplay/editor/shell';
import { el } from 'midplay/editor/widgets';
import { layerKeys, terrainKind } from '../kind';
import type { Brushes } from './brushes';
import { listPicture } from './pictures';
import type { TerrainToolState } from './state';

const layerStyles = `
  .palette:has(.terrain-layer) { grid-template-columns: repeat(4, 1fr); }
  .picture:has(.terrain-layer) { height: 28px; }
  .picture > .terrain-layer { width: 100%; height: 28px; border-radius: 4px; object-fit: cover; }
`;

function listLayers(panel: Panel, state: TerrainToolState, brushes: Brushes): void {
  const { settings } = brushes;
  const { media } = state.landscape.needs;
  panel.palette({
    label: 'Layers',
    empty: 'Add a terrain first.',
    tiles: () =>
      layerKeys.flatMap((id) => {
        const layer = state.terrain?.layers[id];
        const canvas = layer && media.source?.peek('image', layer.texture)?.canvas;
        function picture() {
          const swatch = Object.assign(el('canvas', 'terrain-layer'), { width: 64, height: 64 });
          swatch.style.background = layer?.color ?? '';
          if (canvas) swatch.getContext('2d')?.drawImage(canvas, 0, 0, 64, 64);
          return swatch;
        }
        return layer ? { id, label: layer.name, version: canvas ?? layer.color, picture } : [];
      }),
    isChosen: (id) => id === settings.layer,
    choose: (id) => Object.assign(settings, { layer: id }),
  });
  panel.dynamic(
    () => settings.layer,
    (inner, key) => {
      const layer = inner
        .of(terrainKind, () => state.id)
        .at('layers')
        .at(key);
      layer.text('name', { label: 'Layer' });
      layer.color('color', { label: 'Colour', when: ({ texture }) => !texture });
      listPicture(inner, state, ['layers', key, 'texture'], { label: 'Texture', hint: 'Shows in place of the colour' });
      layer.number('textureSize', { min: 0.01, hint: 'How wide one repeat is', when: ({ texture }) => !!texture });
    },
  );
}

/** The brushes, and the settings of the chosen one. */
export function listBrushes(panel: Panel, state: TerrainToolState, brushes: Brushes): void {
  state.tool.style(layerStyles);
  const settings = panel.state(brushes.settings);
  const isSoft = () => brushes.chosen !== 'hole';
  panel.actions(...brushes.commands);
  panel.dynamic(
    () => brushes.sizes,
    (inner, [min, max]) =>
      inner.number(
        { get: () => brushes.size, set: (size) => Object.assign(brushes, { size }) },
        { label: 'Brush size', min, max, hint: 'Across. [ and ] change it' },
      ),
  );
  settings.number('strength', { min: 0.01, max: 1, when: isSoft, hint: 'A pen’s pressure scales it' });
  settings.number('falloff', { min: 0, max: 1, when: isSoft, hint: 'From a hard edge at 0 to a soft one at 1' });
  settings.choice('erases', {
    options: { Everything: 'all', Sculpting: 'sculpt', Paint: 'paint', Holes: 'holes' },
    when: () => brushes.chosen === 'erase',
  });
  panel.dynamic(
    () => brushes.chosen === 'paint' || undefined,
    (inner) => listLayers(inner, state, brushes),
  );
}
