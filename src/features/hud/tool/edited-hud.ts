import type { Kind, Transaction } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { isEqual } from 'midplay/json';
import { type HudElement, type HudScene, hudElementKind, hudSceneKind } from '../kind';
import {
  flowAxis,
  type HudScreen,
  hugAxis,
  type Insets,
  type Pair,
  type Place,
  placeScene,
  type Rect,
  spanOf,
} from '../layout/placement';
import { type Branch, buildTrees, byOrder, flatten } from '../layout/tree';
import type { HudRuntime } from '../link';
import { compared } from '../state/hud-state';
import type { HudValue, ReadValue } from '../state/values';
import type { Preview } from '../view/preview';
import { fit, pairOf } from './edits/fit';
import { customScreen, ownScreen, screens } from './screens';

/** An element where it stands on the previewed screen. */
export interface Piece extends Branch {
  readonly place: Place;
}

export const elementItem = (id: string) => ({ kind: hudElementKind, id });
export const sceneItem = (id: string) => ({ kind: hudSceneKind, id });
export const ancestorsOf = ({ parent }: Branch): Branch[] => (parent ? [...ancestorsOf(parent), parent] : []);

/** Room round the fitted screen, and under it for its caption and the hint. */
const margin = { side: 10, foot: 68 };

/** What the tool has in front of it: the records, laid out on the previewed screen with the sample values. */
export class EditedHud {
  readonly settings = {
    screen: ownScreen,
    custom: pairOf((axis) => (axis ? 800 : 1280)),
    fits: true,
    snaps: true,
    grid: 0,
  };
  readonly samples = new Map<string, HudValue>();
  /** Scenes that stay in view while another is edited. */
  readonly pinned = new Set<string>();
  readonly read: ReadValue = (name) => this.samples.get(name) ?? this.runtime.state.read(name);
  scenes = new Map<string, HudScene>();
  trees = new Map<string, Branch[]>();
  pieces = new Map<string, Piece>();
  /** The pieces in view, back to front. */
  shown: Piece[] = [];
  /** The scene being edited. */
  scene: string | undefined;
  preview: Preview;
  #editable = new Set<string>();
  #inputs: unknown;

  constructor(
    readonly tool: ToolContext,
    readonly runtime: HudRuntime,
  ) {
    this.preview = { screen: runtime.screen, x: 0, y: 0, zoom: 1, scenes: [], values: new Map(), forced: new Map() };
  }

  get screen(): HudScreen {
    const { screen, custom } = this.settings;
    return screen === customScreen ? { width: custom[0], height: custom[1] } : (screens[screen] ?? this.runtime.screen);
  }

  /** The page's pixels in one of the renderer's. They differ where CSS stretches the canvas. */
  get pageScale(): Pair {
    const { width, height } = this.runtime.screen;
    const box = this.tool.stage.getBoundingClientRect();
    return [box.width / width || 1, box.height / height || 1];
  }

  /** The edges of the game's screen that the bar and the panel cover, and by how much. */
  get covered(): Insets {
    const canvas = this.runtime.canvas?.getBoundingClientRect();
    if (!canvas) return {};
    const free = this.tool.freeArea;
    const { width, height } = this.runtime.screen;
    const edges = {
      left: ((free.left - canvas.left) * width) / canvas.width,
      top: ((free.top - canvas.top) * height) / canvas.height,
      right: ((canvas.right - free.right) * width) / canvas.width,
      bottom: ((canvas.bottom - free.bottom) * height) / canvas.height,
    };
    return Object.fromEntries(Object.entries(edges).filter(([, depth]) => depth > 0));
  }

  get selected(): Piece[] {
    return this.tool.selection.ids(hudElementKind).flatMap((id) => this.pieces.get(id) ?? []);
  }

  /** The selected pieces that don't already go along with a selected parent. */
  get selectedRoots(): Piece[] {
    return this.selected.filter(
      (piece) => !ancestorsOf(piece).some(({ id }) => this.tool.selection.has(elementItem(id))),
    );
  }

  get movable(): Piece[] {
    return this.selectedRoots.filter((piece) => !this.isLocked(piece) && piece.element.stretch !== 'screen');
  }

  isLocked({ id, element }: Branch): boolean {
    const items = [elementItem(id), sceneItem(element.scene)];
    return !this.#editable.has(id) || items.some((item) => this.tool.selection.isLocked(item));
  }

  /** Whether the game would show it, given the sample values. */
  showsItself(element: HudElement): boolean {
    return compared(element, this.read) ?? element.visible;
  }

  /** Moves and sizes a piece. Along a row or a column, its parent still has the say over where it starts. */
  put(tx: Transaction, { id, element, parent, place }: Piece, rect: Rect, changes: Partial<HudElement> = {}): void {
    const { offset = element.offset, ...sizes } = fit({ ...element, ...changes }, rect, place.outer, place.unit);
    const free = pairOf((axis) => (axis === flowAxis(parent?.element) ? element.offset : offset)[axis]);
    const hugged = hugAxis(element);
    // A length that the designer chose takes over from the children's.
    if (hugged !== undefined && Math.abs(spanOf(rect, hugged).length - spanOf(place, hugged).length) > 0.01)
      tx.change(hudElementKind, id, { hugs: false });
    tx.change(hudElementKind, id, { ...changes, ...sizes, ...(!isEqual(free, element.offset) && { offset: free }) });
  }

  /** Catches up with the document, the selection and the settings. Returns whether anything had changed. */
  refresh(): boolean {
    const { screen } = this;
    const fitted = this.#fitted(screen);
    const values = [...this.runtime.state.values, ...this.samples];
    const inputs = [this.tool.revision, screen, fitted, values, [...this.pinned]];
    if (isEqual(inputs, this.#inputs)) return false;
    this.#inputs = inputs;

    const { selection } = this.tool;
    const elements = this.#records(hudElementKind);
    this.#editable = new Set(this.tool.ids(hudElementKind));
    this.scenes = new Map([...this.#records(hudSceneKind)].sort(byOrder));
    this.trees = buildTrees(elements);
    const last = selection.items.findLast(({ kind }) => kind === hudSceneKind || kind === hudElementKind);
    const chosen = last?.kind === hudSceneKind ? last.id : elements.get(last?.id ?? '')?.scene;
    this.scene = [chosen, this.scene, ...this.scenes.keys()].find((id) => id !== undefined && this.scenes.has(id));

    const forced = this.#forced();
    const isShown = ({ id, element }: Branch) => forced.get(id) ?? this.showsItself(element);
    this.pieces = new Map();
    for (const [id, tops] of this.trees) {
      const places = placeScene(this.scenes.get(id) ?? hudSceneKind.parse({}), tops, screen, isShown);
      for (const branch of flatten(tops)) {
        const place = places.get(branch.id);
        if (place) this.pieces.set(branch.id, { ...branch, place });
      }
    }
    const scenes = [...this.scenes.keys()].filter(
      (id) => (id === this.scene || this.pinned.has(id)) && !selection.isHidden(sceneItem(id)),
    );
    this.shown = scenes
      .flatMap((id) => flatten(this.trees.get(id) ?? [], isShown))
      .flatMap(({ id }) => this.pieces.get(id) ?? []);
    this.preview = { screen, ...fitted, scenes, values: new Map(this.samples), forced };
    return true;
  }

  #records<Value>(kind: Kind<Value>) {
    const { document } = this.tool;
    return new Map(
      document.ids(kind).flatMap((id) => {
        const record = document.get(kind, id);
        return record === undefined ? [] : [[id, record] as const];
      }),
    );
  }

  /** What is selected shows, with its parents, so that anything can be edited. What the designer hid doesn't. */
  #forced(): Map<string, boolean> {
    const { selection } = this.tool;
    const forced = new Map<string, boolean>();
    const all = flatten([...this.trees.values()].flat());
    for (const branch of all.filter(({ id }) => selection.has(elementItem(id)))) {
      for (const { id } of [...ancestorsOf(branch), branch]) forced.set(id, true);
    }
    for (const { id } of all) if (selection.isHidden(elementItem(id))) forced.set(id, false);
    return forced;
  }

  /** Where the screen goes so that neither the bar nor the panel covers any of it. */
  #fitted({ width, height }: HudScreen): Pick<Preview, 'x' | 'y' | 'zoom'> {
    const stage = this.tool.stage.getBoundingClientRect();
    const free = this.tool.freeArea;
    const [scaleX, scaleY] = this.pageScale;
    const left = Math.max(free.left + margin.side - stage.left, 0) / scaleX;
    const top = Math.max(free.top + margin.side - stage.top, 0) / scaleY;
    const room = {
      width: Math.min(free.right - margin.side - stage.left, stage.width) / scaleX - left,
      height: Math.min(free.bottom - margin.foot - stage.top, stage.height) / scaleY - top,
    };
    const zoom = Math.min(room.width / width, room.height / height, 1);
    if (!(zoom > 0) || (!this.settings.fits && this.settings.screen === ownScreen)) return { x: 0, y: 0, zoom: 1 };
    const x = Math.round(left + (room.width - width * zoom) / 2);
    return { x, y: Math.round(top + (room.height - height * zoom) / 2), zoom };
  }
}
