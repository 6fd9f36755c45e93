import { el, setAttributes, setText } from 'midplay/editor/widgets';
import { assetKind } from '../kind';
import type { Listed } from './listing';
import { Tile, type TileNeeds } from './tile';

/** Past these, the designer searches or opens a folder. */
const mostShown = 1000;

const keyOf = ({ type, id, lender }: Listed) => `${type} ${Boolean(lender)} ${id}`;

/** The drawer's tiles. Only those in view load their assets and paint. */
export class Grid {
  readonly element: HTMLElement;
  readonly #tiles = setAttributes(el('div', 'tiles'), { role: 'group', 'aria-label': 'Assets' });
  readonly #note = el('p', 'note');
  readonly #byElement = new WeakMap<Element, Tile>();
  readonly #inView = new Set<Tile>();
  readonly #observer: IntersectionObserver;
  #shown = new Map<string, Tile>();

  constructor(private readonly needs: Omit<TileNeeds, 'selectUpTo'>) {
    const { tool } = needs;
    this.element = el('div', 'art-grid', this.#tiles, this.#note);
    const onScroll: IntersectionObserverCallback = (entries) => {
      for (const { target, isIntersecting } of entries) {
        const tile = this.#byElement.get(target);
        if (tile) this.#inView[isIntersecting ? 'add' : 'delete'](tile);
      }
      tool.refresh();
    };
    this.#observer = new IntersectionObserver(onScroll, { root: this.element, rootMargin: '80px' });
    tool.onDispose(() => this.#observer.disconnect());
  }

  show(listed: readonly Listed[], uses: ReadonlyMap<string, number>, empty: string): void {
    const before = this.#shown;
    this.#shown = new Map(listed.slice(0, mostShown).map((art) => [keyOf(art), this.#tileFor(art, before)]));
    for (const [key, tile] of before) {
      if (this.#shown.has(key)) continue;
      this.#observer.unobserve(tile.element);
      this.#inView.delete(tile);
    }
    const tiles = [...this.#shown.values()];
    for (const tile of tiles) tile.describe(uses.get(tile.art.id) ?? 0);
    // Putting the same tiles back would take the focus from one.
    const { children } = this.#tiles;
    if (tiles.length !== children.length || tiles.some(({ element }, at) => element !== children[at])) {
      this.#tiles.replaceChildren(...tiles.map(({ element }) => element));
    }
    const rest = listed.length - tiles.length;
    setText(this.#note, tiles.length === 0 ? empty : rest > 0 ? `${rest} more. Search, or open a folder.` : '');
  }

  paint(): void {
    for (const tile of this.#inView) tile.paint();
  }

  scrollTo(id: string): void {
    [...this.#shown.values()].find(({ art }) => art.id === id)?.element.scrollIntoView({ block: 'nearest' });
  }

  #tileFor(art: Listed, known: ReadonlyMap<string, Tile>): Tile {
    const kept = known.get(keyOf(art));
    if (kept) return Object.assign(kept, { art });
    const tile = new Tile(art, { ...this.needs, selectUpTo: (id) => this.#selectUpTo(id) });
    this.#byElement.set(tile.element, tile);
    this.#observer.observe(tile.element);
    return tile;
  }

  #selectUpTo(id: string): void {
    const { selection } = this.needs.tool;
    const ids = [...this.#shown.values()].flatMap(({ art }) => (art.lender ? [] : art.id));
    const to = ids.indexOf(id);
    const from = ids.indexOf(selection.ids(assetKind)[0] ?? id);
    const range = from < 0 ? [id] : from <= to ? ids.slice(from, to + 1) : ids.slice(to, from + 1).reverse();
    selection.set(range.map((each) => ({ kind: assetKind, id: each })));
  }
}
