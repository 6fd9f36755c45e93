import type { ToolContext } from 'midplay/editor/shell';
import { el, setAttributes, setText } from 'midplay/editor/widgets';
import { assetKind } from '../kind';
import type { AssetsRuntime } from '../link';
import { type CarryingNeeds, carry } from './carrying';
import type { Listed } from './listing';
import { type Looks, spellCount } from './looks';

export interface TileNeeds extends CarryingNeeds {
  readonly runtime: AssetsRuntime;
  readonly looks: Looks;
  /** Selects from the last tile that was chosen to this one. */
  selectUpTo(id: string): void;
}

const compact = /* @__PURE__ */ new Intl.NumberFormat('en', { notation: 'compact' });

/** What the game lends has no record to inspect, so its figures and uses drop from its tile. */
function showLent(tool: ToolContext, looks: Looks, art: Listed, anchor: HTMLElement): void {
  tool.openMenu(anchor, art.name, (menu) => {
    menu.note(`“${art.name}” is the game’s own.`);
    menu.readout('Size', () => looks.sizeOf(art));
    menu.readout('Triangles', () => looks.trianglesOf(art)[0]?.toLocaleString('en'));
    menu.section('Used by', (section) => section.usedBy({ kind: assetKind, id: art.id }));
  });
}

/** One piece of art in the drawer. */
export class Tile {
  readonly element: HTMLElement;
  readonly #picture = el('span', 'picture');
  readonly #name = el('span', 'label');
  readonly #figures = el('span', 'detail');
  readonly #uses = el('span', 'count');
  #painted?: { readonly version: unknown };

  constructor(
    public art: Listed,
    private readonly needs: TileNeeds,
  ) {
    this.element = el('button', 'tile art', this.#picture, this.#name, this.#figures, this.#uses);
    this.element.addEventListener('pointerdown', (press) => {
      if (press.button === 0) carry(needs, this.art, this.element, press, () => this.#choose(press));
    });
    // A click by the keyboard.
    this.element.addEventListener('click', (event) => event.detail === 0 && this.#choose(event));
  }

  /** Only for a tile that is in view, since it has its asset loaded. */
  paint(): void {
    const { art } = this;
    const { looks, runtime } = this.needs;
    const version = looks.versionOf(art);
    const fault = runtime.loader.shown(art.id) && version === undefined;
    setAttributes(this.element, { 'data-state': version !== undefined ? undefined : fault ? 'failed' : 'loading' });
    if (version === undefined) setText(this.#figures, fault ? 'Can’t be loaded' : 'Loading…');
    if (this.#painted && this.#painted.version === version) return;
    this.#painted = { version };
    this.#picture.replaceChildren(looks.pictureOf(art));
    if (version === undefined) return;
    const [triangles] = looks.trianglesOf(art);
    const size = looks.sizeOf(art);
    const first = triangles === undefined ? size : `${compact.format(triangles)} tris`;
    setText(this.#figures, [first, looks.fileSizeOf(art)].filter(Boolean).join(' · '));
    setAttributes(this.element, { title: [art.name, size, 'Drag it into the game'].filter(Boolean).join('\n') });
  }

  describe(uses: number): void {
    const { id, name, lender } = this.art;
    setText(this.#name, name);
    setText(this.#uses, uses > 0 ? compact.format(uses) : '');
    setAttributes(this.#uses, { title: `Used by ${spellCount(uses, 'thing')} in this level` });
    const isSelected = !lender && this.needs.tool.selection.has({ kind: assetKind, id });
    setAttributes(this.element, { 'aria-label': name, 'aria-pressed': isSelected });
  }

  #choose({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const { tool, looks, selectUpTo } = this.needs;
    const item = { kind: assetKind, id: this.art.id };
    if (this.art.lender) showLent(tool, looks, this.art, this.element);
    else if (shiftKey) selectUpTo(item.id);
    else if (ctrlKey || metaKey) tool.selection.toggle(item);
    else tool.selection.set([item]);
  }
}
