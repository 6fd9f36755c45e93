import { isEqual } from '../../document/json';
import { el, followDrag, setAttributes, setText } from '../dom';
import type { Feedback } from '../feedback';
import type { Overlay } from '../overlay';
import type { Redraw } from '../redraw';
import type { Widget } from '../widget';
import { createSearch } from './search';
import type { PaletteOptions, Tile } from './types';

export interface PaletteNeeds {
  readonly overlay: Overlay;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
}

/** A kit's names are joined by underscores, at which a browser wouldn't break a line. */
const breakable = (label: string) =>
  label
    .split(/(?<=_)/)
    .flatMap((word) => [word, el('wbr')])
    .slice(0, -1);

/** A grid of pictures to choose from, or to drag into the game. */
export function createPalette({ overlay, feedback, redraw }: PaletteNeeds, options: PaletteOptions): Widget {
  const search = createSearch(`Search ${options.label.toLowerCase()}`);
  const grid = setAttributes(el('div', 'palette'), { role: 'group', 'aria-label': options.label });
  const empty = el('p', 'note');
  const buttons = new Map<string, { readonly tile: Tile; readonly button: HTMLElement }>();
  let seen = { revision: -1, watched: options.watch?.() };

  search.element.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || !search.element.value) return;
    // Enter takes the first that was found. A dialog then takes it as its answer, unless there was none.
    const first = grid.querySelector('button');
    if (!first) event.preventDefault();
    else if (first.ariaPressed !== 'true') first.click();
  });

  function createTile({ id, label, picture }: Tile): HTMLElement {
    const button = el('button', 'tile', el('span', 'picture', picture()), el('span', 'caption', ...breakable(label)));
    let wasDragged = false;
    button.addEventListener('click', (event) => {
      // After a click with the pointer, Enter and Space are for what has been armed.
      if (event.detail > 0 && !button.closest('[role=dialog]')) overlay.cover.focus({ preventScroll: true });
      if (!wasDragged || event.detail === 0) feedback.attempt(() => options.choose(id, event));
    });
    button.addEventListener('pointerdown', (press) => {
      wasDragged = false;
      if (!options.drop || press.button > 0) return;
      const cursor = el('div', 'carried', label);
      followDrag(button, press, {
        move({ clientX, clientY }) {
          wasDragged = true;
          overlay.root.append(cursor);
          cursor.style.translate = `${clientX + 12}px ${clientY + 12}px`;
        },
        abort: () => cursor.remove(),
        drop(event) {
          cursor.remove();
          if (overlay.isOverGame(event)) feedback.attempt(() => options.drop?.(id, event));
        },
      });
    });
    return setAttributes(button, { title: options.drop ? `${label}\nClick, or drag into the game` : label });
  }

  return {
    element: el('div', 'stack', search.element, grid, empty),
    refresh() {
      const now = { revision: redraw.revision, watched: options.watch?.() };
      if (isEqual(now, seen)) return;
      const hasNewPictures = !isEqual(now.watched, seen.watched);
      for (const [id, { tile }] of hasNewPictures ? buttons : []) if (tile.version === undefined) buttons.delete(id);
      seen = now;

      const tiles = options.tiles();
      const shown = tiles
        .filter(({ label }) => search.matches(label))
        .map((tile) => {
          const known = buttons.get(tile.id);
          const isSame = known && known.tile.version === tile.version && known.tile.label === tile.label;
          const button = isSame ? known.button : createTile(tile);
          buttons.set(tile.id, { tile, button });
          return setAttributes(button, { 'aria-pressed': options.isChosen?.(tile.id) });
        });
      // Putting the same tiles back would take the focus from one.
      const isSame = shown.length === grid.children.length && shown.every((tile, at) => tile === grid.children[at]);
      if (!isSame) grid.replaceChildren(...shown);
      search.element.hidden = tiles.length < 5 && !search.element.value;
      grid.hidden = shown.length === 0;
      empty.hidden = shown.length > 0;
      setText(empty, tiles.length > 0 ? 'Nothing matches.' : options.empty);
    },
  };
}
