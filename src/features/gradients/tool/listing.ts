import type { Document } from 'midplay';
import { compareNames, type Panel, type Tile, type ToolContext } from 'midplay/editor/shell';
import { el } from 'midplay/editor/widgets';
import { type Gradient, gradientKind } from '../kind';
import { createPresets, type Preset } from './presets';
import { swatchOf } from './swatch';

export const newGradient = () => ({
  keys: [
    { time: 0, color: '#1b2a6b' },
    { time: 1, color: '#ffb454' },
  ],
});

export const gradientNames = (document: Document) =>
  new Set(document.ids(gradientKind).map((id) => document.get(gradientKind, id)?.name));

export function byName(document: Document, ids: readonly string[]): { id: string; gradient: Gradient }[] {
  return ids
    .flatMap((id) => {
      const gradient = document.get(gradientKind, id);
      return gradient ? [{ id, gradient }] : [];
    })
    .sort((a, b) => compareNames(a.gradient.name, b.gradient.name));
}

export function tileOf(id: string, gradient: Preset): Tile {
  const picture = () => {
    const strip = el('span', 'gradient-tile');
    strip.style.background = swatchOf(gradient);
    return strip;
  };
  return { id, label: gradient.name, picture };
}

export function addPresets(tool: ToolContext, panel: Panel, take: (preset: Preset) => void): void {
  const presets = createPresets();
  const build = (section: Panel) =>
    section.palette({
      label: 'Presets',
      empty: '',
      tiles: () => presets.map((preset) => tileOf(preset.name, preset)),
      choose: (chosen) => presets.filter(({ name }) => name === chosen).forEach(take),
    });
  panel.section('Presets', build, { when: () => !tool.cannotAdd(gradientKind) });
}
