import { newId } from 'midplay';
import type { Action, FileOpener, ToolContext } from 'midplay/editor/shell';
import { el, icons } from 'midplay/editor/widgets';
import { toHex } from '../color-spaces';
import { toCss, toGgr } from '../formats/export';
import { holdsGradients, readGradients } from '../formats/import';
import { parseColor, toRgba } from '../formats/source';
import { lean } from '../keys';
import { type Gradient, gradientKind } from '../kind';
import { paintStrip, stripLength } from '../strip';
import { KeyBar } from './key-bar';

const stripHeight = 32;

/** Adds the gradients of a dropped or pasted file. One pasted colour goes to the chosen key, if a key is on show. */
export function gradientOpener(tool: ToolContext): FileOpener {
  function recolouring(text: string, name: string) {
    const bar = KeyBar.onShow(tool.document);
    const color = bar && !name && text.length < 200 && parseColor(text.replace(/;\s*$/, ''));
    return color && (() => tool.edit('Paste colour', (tx) => bar.change(tx, { color: toHex(toRgba(color)) })));
  }

  return {
    reads: 'gradients',
    recognises: (text, name) => Boolean(recolouring(text, name)) || holdsGradients(text, name),
    async open(text, name) {
      const recolour = recolouring(text, name);
      if (recolour) return recolour();
      const { gradients, faults } = readGradients(text, name);
      const refusal = gradients.length === 0 ? faults[0] : tool.cannotAdd(gradientKind);
      if (refusal) throw new Error(refusal);
      const counted = gradients.length === 1 ? `“${gradients[0]?.name}”` : `${gradients.length} gradients`;
      const question = {
        title: `Import ${counted}?`,
        text: ['The rest can’t be read:', ...faults.slice(0, 8)].join('\n'),
        answers: ['Import'],
      };
      if (faults.length > 0 && !(await tool.ask(question))) return;

      const added = gradients.map((gradient) => ({ id: newId(), gradient }));
      const isMade = tool.edit('Import gradients', (tx) => {
        for (const { id, gradient } of added) tx.add(gradientKind, id, { ...gradient, keys: gradient.keys.map(lean) });
      });
      if (!isMade) return;
      tool.selection.set(added.slice(0, 1).map(({ id }) => ({ kind: gradientKind, id })));
      return tool.notify(`Imported ${counted}.`);
    },
  };
}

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
