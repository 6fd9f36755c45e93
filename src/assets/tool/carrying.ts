import { type ArtDrop, type ToolContext, useArt } from 'midplay/editor/shell';
import { el, followDrag, setAttributes, setText } from 'midplay/editor/widgets';
import { assetKind } from '../kind';
import { gamesFolder, type Listed } from './listing';

export interface CarryingNeeds {
  readonly tool: ToolContext;
  /** Some art is about to be used in the game, which may switch to another tool. */
  onUse(): void;
}

const advice = {
  model: 'Drop it in the game, or on a curve',
  image: 'Drop it on a HUD element, on one of the game’s objects, or anywhere in the HUD tool',
  font: 'Drop it on a HUD element that has text',
  sound: 'Choose it in the inspector of an entity that plays sounds',
};

/** Follows a press on a tile, which may become a drag into the game or onto a folder. */
export function carry(
  { tool, onUse }: CarryingNeeds,
  art: Listed,
  tile: HTMLElement,
  press: PointerEvent,
  click: () => void,
) {
  const exchange = useArt(tool);
  const outcome = el('span');
  const cursor = el('div', 'carried art', el('b', '', art.name), outcome);
  const overlay = tile.closest('.overlay');
  const listening = new AbortController();

  function intoFolder(folder: string): ArtDrop | undefined {
    if (art.lender || folder === gamesFolder) return undefined;
    const selected = tool.selection.ids(assetKind);
    const ids = selected.includes(art.id) ? selected : [art.id];
    return {
      label: folder ? `Move to “${folder}”` : 'Take out of its folder',
      drop: () =>
        tool.edit('Move to a folder', (tx) => {
          for (const id of ids) tx.set(assetKind, id, ['folder'], folder || undefined);
        }),
    };
  }

  function dropAt(event: PointerEvent): ArtDrop | undefined {
    const root = tile.getRootNode();
    const under = root instanceof ShadowRoot ? root.elementFromPoint(event.clientX, event.clientY) : null;
    const folder = under?.closest<HTMLElement>('[data-folder]')?.dataset.folder;
    if (folder !== undefined) return intoFolder(folder);
    if (!under?.closest('.cover')) return undefined;
    const found = exchange.dropAt(art, event) ?? { label: advice[art.type] };
    const use = () => {
      onUse();
      found.drop?.();
    };
    return found.drop ? { ...found, drop: use } : found;
  }

  function end(): void {
    listening.abort();
    cursor.remove();
    exchange.carried = undefined;
    tool.refresh();
  }

  const onKey = (event: KeyboardEvent) => event.key === 'Escape' && end();
  tile.ownerDocument.defaultView?.addEventListener('keydown', onKey, { capture: true, signal: listening.signal });
  followDrag(tile, press, {
    abort: end,
    click() {
      end();
      click();
    },
    move(event) {
      if (listening.signal.aborted) return;
      if (!cursor.isConnected) overlay?.append(cursor);
      exchange.carried = art;
      const found = dropAt(event);
      setText(outcome, found?.label ?? advice[art.type]);
      setAttributes(cursor, { 'data-fits': found?.drop !== undefined });
      cursor.style.translate = `${event.clientX + 14}px ${event.clientY + 14}px`;
      tool.refresh();
    },
    drop(event) {
      const found = listening.signal.aborted ? undefined : dropAt(event);
      end();
      if (found?.drop) found.drop();
      else if (found) tool.notify(found.label);
    },
  });
}
