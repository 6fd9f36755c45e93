import type { Panel, ToolContext } from 'midplay/editor/shell';
import type { Imported } from '../../formats/import';
import { type PaletteStyle, paletteKeys } from '../../formats/palette';
import { gradientKind, maxKeys } from '../../kind';
import { darkToLight, inPalette, withAlphaOf } from '../colors';
import type { Aim } from './aim';
import { createSwatches, lastPalettes } from './last-palette';
import { type Draft, offer } from './offer';

type Use = PaletteStyle | 'nearest' | 'key';

const advice: Record<Use, string> = {
  blended: 'The colours fade into each other, evenly spaced. Click one to leave it out.',
  steps: 'Each colour has a flat band. Click one to leave it out.',
  nearest: 'Each key stays in its place, and takes the colour most like its own. Click one to leave it out.',
  key: 'Click the colour that the chosen key should have.',
};

/** Asks how a file's palettes should come in, or which of its gradients should recolour the one aimed at. */
export async function offerImported(tool: ToolContext, found: readonly Imported[], aim?: Aim): Promise<void> {
  const before = aim && tool.document.get(gradientKind, aim.id);
  const form: { index: number; use: Use; isSorted: boolean; addsAll: boolean } = {
    index: 0,
    use: 'blended',
    isSorted: false,
    addsAll: !aim?.isMeant,
  };
  const palettes = found.map(({ palette }) => (palette && palette.length <= maxKeys ? palette : undefined));
  const leftOut = found.map(() => new Set<number>());
  let picked: { color: string; index: number } | undefined;

  function draftOf({ gradient }: Imported, index: number): Draft | undefined {
    const kept = palettes[index]?.filter((_, at) => !leftOut[index]?.has(at));
    const { name } = gradient;
    const { use } = form;
    if (!kept) return gradient;
    if (use === 'key') {
      const color = picked?.color;
      const keys = color ? aim?.chosen?.changed((key) => ({ color: withAlphaOf(key.color, color) })) : undefined;
      return keys && { name, space: before?.space, keys };
    }
    if (kept.length === 0) return undefined;
    if (use === 'nearest') return { name, space: before?.space, keys: inPalette(before?.keys ?? [], kept) };
    return { name, keys: paletteKeys(form.isSorted ? darkToLight(kept) : kept, use) };
  }

  function listControls(parent: Panel) {
    const panel = parent.state(form);
    const hasPalette = () => palettes[form.index] !== undefined;
    const uses: [string, Use][] = [
      ['Blended', 'blended'],
      ['Steps', 'steps'],
    ];
    if (before) uses.push(['Nearest', 'nearest']);
    if (aim?.chosen) uses.push(['One key', 'key']);
    if (found.length > 1) {
      panel.choice('index', { label: 'Take', options: found.map(({ gradient }, at) => [gradient.name, at] as const) });
      panel.toggle('addsAll', { label: `Add all ${found.length}` });
    }
    panel.note(() => hasPalette() && advice[form.use]);
    panel.custom(
      createSwatches({
        label: 'Colours',
        colors: () => palettes[form.index],
        isOn: (at) => (form.use === 'key' ? !picked || picked.index === at : !leftOut[form.index]?.has(at)),
        choose(color, index) {
          if (form.use === 'key') picked = { color, index };
          else if (!leftOut[form.index]?.delete(index)) leftOut[form.index]?.add(index);
        },
      }),
    );
    panel.choice('use', { label: 'As', options: uses, columns: uses.length, when: hasPalette });
    panel.toggle('isSorted', {
      label: 'Dark to light',
      when: hasPalette,
      disabled: ({ use }) => (use === 'nearest' || use === 'key') && 'The keys keep their places.',
    });
  }

  const isTaken = await offer(tool, aim, {
    title:
      found.length > 1
        ? `${found.length} ${palettes[0] ? 'palettes' : 'gradients'}`
        : `${palettes[0] ? 'Palette' : 'Gradient'} “${found[0]?.gradient.name}”`,
    form: listControls,
    draft: () => found.slice(form.index, form.index + 1).map((each) => draftOf(each, form.index))[0],
    drafts: () => (form.addsAll ? found.flatMap((each, index) => draftOf(each, index) ?? []) : undefined),
  });
  const palette = palettes[form.index];
  if (isTaken && palette) lastPalettes.set(tool.document, palette);
  tool.refresh();
}
