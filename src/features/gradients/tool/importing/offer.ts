import { newId } from 'midplay';
import type { Panel, ToolContext } from 'midplay/editor/shell';
import { el, setAttributes, setText, type Widget } from 'midplay/editor/widgets';
import { lean } from '../../keys';
import { type GradientInput, gradientKind } from '../../kind';
import { swatchOf } from '../swatch';
import type { Aim } from './aim';

/** A gradient that is in no level yet. */
export interface Draft extends GradientInput {
  readonly name: string;
}

export interface Offer {
  readonly title: string;
  /** The controls that shape the draft. */
  form(panel: Panel): void;
  /** Undefined while there is nothing to make one from. */
  draft(): Draft | undefined;
  /** What adding gives, if that is more than the draft. */
  drafts?(): readonly Draft[] | undefined;
}

export const spellDrafts = (drafts: readonly Draft[]): string =>
  drafts.length === 1 ? `“${drafts[0]?.name}”` : `${drafts.length} gradients`;

export function addDrafts(tool: ToolContext, drafts: readonly Draft[], { selects = true } = {}): void {
  const added = drafts.map((draft) => ({ id: newId(), draft }));
  const isMade = tool.edit('Import gradients', (tx) => {
    for (const { id, draft } of added) tx.add(gradientKind, id, { ...draft, keys: draft.keys.map(lean) });
  });
  if (!isMade) return;
  if (selects) tool.selection.set(added.slice(0, 1).map(({ id }) => ({ kind: gradientKind, id })));
  tool.notify(`Imported ${spellDrafts(drafts)}.`);
}

function createPreview(tool: ToolContext, before: GradientInput | undefined, draft: Offer['draft']): Widget {
  const strip = setAttributes(el('div'), { role: 'img', 'aria-label': 'Preview' });
  const caption = el('span');
  const old = el('div', 'before');
  if (before) old.style.background = swatchOf(before);
  let revision: number | undefined;
  return {
    element: el('div', 'gradient-preview', caption, strip, ...(before ? [el('span', '', 'Now'), old] : [])),
    refresh() {
      if (revision === tool.revision) return;
      revision = tool.revision;
      const shown = draft();
      strip.style.background = shown ? swatchOf(shown) : '';
      setText(caption, shown?.keys.length === 1 ? '1 key' : `${shown?.keys.length ?? 0} keys`);
    },
  };
}

/** Shows a draft as it is shaped, then adds it or recolours the gradient aimed at. Resolves to whether it did either. */
export async function offer(tool: ToolContext, aim: Aim | undefined, { title, form, draft, drafts }: Offer) {
  const before = aim && tool.document.get(gradientKind, aim.id);
  const refusal = tool.cannotAdd(gradientKind);
  if (refusal && !before) throw new Error(refusal);
  const adding = refusal ? [] : [before ? 'Add as new' : 'Import'];
  const recolouring = before ? ['Recolour'] : [];
  const uses = before ? tool.countUses({ kind: gradientKind, id: aim.id }) : 0;
  const answer = await tool.ask({
    title,
    answers: aim?.isMeant ? [...recolouring, ...adding] : [...adding, ...recolouring],
    check: () => !draft() && 'Choose a colour first.',
    form(panel) {
      form(panel);
      panel.custom(createPreview(tool, before, draft));
      if (before) panel.note(`Recolouring changes “${before.name}”${uses > 1 ? `, in all its ${uses} uses` : ''}.`);
    },
  });
  const made = draft();
  if (!answer || !made) return false;
  if (!aim || adding.includes(answer)) addDrafts(tool, drafts?.() ?? [made], { selects: !aim?.isMeant });
  else {
    const { space = 'srgb', keys } = made;
    if (!tool.document.get(gradientKind, aim.id)) throw new Error(`“${before?.name}” has been deleted meanwhile.`);
    tool.edit('Recolour gradient', (tx) => tx.change(gradientKind, aim.id, { space, keys: keys.map(lean) }));
    aim.onRecolour?.();
  }
  return true;
}
