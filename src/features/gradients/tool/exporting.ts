import type { Action, ToolContext } from 'midplay/editor/shell';
import { el, icons } from 'midplay/editor/widgets';
import { toCss, toGgr } from '../formats/export';
import { type Gradient, gradientKind } from '../kind';
import { paintStrip, stripLength } from '../strip';

const stripHeight = 32;

function toPng(gradient: Gradient): Promise<Blob> {
  const row = new ImageData(stripLength, 1);
  paintStrip(gradient, row.data);
  const canvas = Object.assign(el('canvas'), { width: stripLength, height: stripHeight });
  for (let y = 0; y < stripHeight; y++) canvas.getContext('2d')?.putImageData(row, 0, y);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The browser couldn’t make the picture.')))),
  );
}

export function exportActions(tool: ToolContext, id: string): Action[] {
  const formats = [
    { label: 'CSS', extension: 'css', hint: 'A rule with a linear-gradient', write: toCss },
    { label: 'GIMP', extension: 'ggr', hint: 'A .ggr file, for GIMP, Krita or Inkscape', write: toGgr },
    { label: 'PNG', extension: 'png', hint: `A strip of ${stripLength} × ${stripHeight} pixels`, write: toPng },
  ];
  return formats.map(({ label, extension, hint, write }) => ({
    label,
    hint,
    icon: icons.download,
    async run() {
      const gradient = tool.document.get(gradientKind, id);
      if (gradient) tool.download(`${gradient.name || 'gradient'}.${extension}`, await write(gradient));
    },
  }));
}
