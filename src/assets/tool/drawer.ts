import type { Action, ToolContext } from 'midplay/editor/shell';
import { createRow, createSearch, el, type LiveWidget, setAttributes } from 'midplay/editor/widgets';
import type { AssetType } from 'midplay/media';
import { assetKind, assetTypes } from '../kind';
import type { AssetsRuntime } from '../link';
import { Grid } from './grid';
import { type Folder, foldersOf, isInFolder, listArt } from './listing';
import { type Looks, typeIcons } from './looks';

export interface DrawerNeeds {
  readonly tool: ToolContext;
  readonly runtime: AssetsRuntime;
  readonly looks: Looks;
  readonly actions: readonly Action[];
  readonly progress: LiveWidget;
}

const plurals = { model: 'Models', image: 'Pictures', font: 'Fonts', sound: 'Sounds' };

export const firstAdvice = 'Drop models, pictures, fonts or sounds on the game: files, a folder or a zip.';

/** Every asset, and the game's own prefabs and textures, by folder. */
export class AssetDrawer {
  readonly #drawer;
  readonly #grid;
  readonly #search = createSearch('Search assets');
  readonly #folders = setAttributes(el('div', 'art-folders'), { role: 'group', 'aria-label': 'Folders' });
  #folder = '';
  #type?: AssetType;
  #listedAt = -1;
  #listedFolders = '';
  /** Counting reads every record, so it waits for an edit and for the end of its drag. */
  #uses?: ReadonlyMap<string, number>;
  /** The asset to scroll to, once it is listed. */
  #revealed?: string;

  constructor(private readonly needs: DrawerNeeds) {
    const { tool, runtime, looks, actions, progress } = needs;
    this.#drawer = tool.drawer('Assets', actions, { canPin: true });
    this.#grid = new Grid({ tool, runtime, looks, onUse: () => Object.assign(this.#drawer, { isPinned: true }) });
    const filters = createRow(
      'actions',
      assetTypes.map((type) => tool.button(this.#filterFor(type), 'icon')),
    );
    const finding = el('div', 'art-finding', this.#search.element, filters.element);
    this.#drawer.element.append(
      el('div', 'art-drawer scaled', finding, progress.element, this.#folders, this.#grid.element),
    );
    this.#drawer.onRefresh = () => {
      filters.refresh();
      progress.refresh();
      this.#list();
      this.#grid.paint();
    };
    tool.on('change', () => {
      this.#uses = undefined;
    });
  }

  /** Opens it, on these assets if any are given. */
  reveal(ids: readonly string[] = []): void {
    const { tool } = this.needs;
    this.#drawer.isOpen = true;
    tool.activate();
    if (ids.length === 0) return;
    this.#search.clear();
    this.#folder = '';
    this.#type = undefined;
    this.#revealed = ids[0];
    tool.selection.set(ids.map((id) => ({ kind: assetKind, id })));
  }

  #filterFor(type: AssetType): Action {
    return {
      label: `Only ${plurals[type].toLowerCase()}`,
      icon: typeIcons[type],
      pressed: () => this.#type === type,
      run: () => {
        this.#type = this.#type === type ? undefined : type;
      },
    };
  }

  #list(): void {
    const { tool, runtime } = this.needs;
    if (tool.revision === this.#listedAt || tool.document.gestureId !== undefined) return;
    this.#listedAt = tool.revision;
    this.#uses ??= runtime.catalogue.countUses();

    const all = listArt(tool, runtime);
    const folders = foldersOf(all);
    if (!folders.some(({ path }) => path === this.#folder)) this.#folder = '';
    this.#listFolders(folders);
    const found = all.filter(
      (art) =>
        isInFolder(art, this.#folder) &&
        art.type === (this.#type ?? art.type) &&
        this.#search.matches(`${art.name} ${art.lender ? '' : art.folder}`),
    );
    this.#grid.show(found, this.#uses, all.length === 0 ? firstAdvice : 'Nothing matches.');
    if (this.#revealed !== undefined) this.#grid.scrollTo(this.#revealed);
    this.#revealed = undefined;
  }

  #listFolders(folders: readonly Folder[]): void {
    // A press is a change too, and its button must last until the release.
    const listed = JSON.stringify(folders);
    if (listed !== this.#listedFolders)
      this.#folders.replaceChildren(...folders.map((folder) => this.#buttonFor(folder)));
    this.#listedFolders = listed;
    for (const button of this.#folders.children) {
      setAttributes(button, { 'aria-current': button.getAttribute('data-folder') === this.#folder });
    }
  }

  #buttonFor({ path, name, depth, count }: Folder): HTMLElement {
    const button = el('button', 'choice', el('span', 'label', name), el('span', 'detail', String(count)));
    button.style.paddingLeft = `${8 + depth * 10}px`;
    button.addEventListener('click', () => {
      this.#folder = path;
    });
    return setAttributes(button, {
      'data-folder': path,
      'aria-label': `Folder ${path || name}`,
      title: path || undefined,
    });
  }
}
