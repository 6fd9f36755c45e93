import type { Kind, Transaction } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { isEqual } from 'midplay/json';
import { follows, type HudElement, type HudScene, hudElementKind, hudSceneKind } from '../kind';
import { flowAxis, type HudScreen, hugAxis, type Rect, spanOf } from '../layout/placement';
import { ancestorsOf, type Branch, byOrder, flatten, Trees } from '../layout/tree';
import type { HudRuntime } from '../link';
import { compared } from '../state/hud-state';
import type { HudValue, ReadValue } from '../state/values';
import type { Preview } from '../view/preview';
import type { ShownElement } from '../view/shown';
import { fit, pairOf } from './edits/fit';
import { Lens } from './lens';
import { type Piece, Pieces } from './pieces';
import { customScreen, ownScreen, screens } from './screens';

export const elementItem = (id: string) => ({ kind: hudElementKind, id });
export const sceneItem = (id: string) => ({ kind: hudSceneKind, id });

/** What the tool has in front of it: the records, laid out on the previewed screen with the sample values. */
export class EditedHud {
  readonly settings = {
    screen: ownScreen,
    custom: pairOf((axis) => (axis ? 800 : 1280)),
    snaps: true,
    grid: 0,
    showsFocus: false,
    showsDistances: false,
    hasLongText: false,
  };
  readonly lens: Lens;
  readonly samples = new Map<string, HudValue>();
  /** Scenes that stay in view while another is edited. */
  readonly pinned = new Set<string>();
  /** Elements that the designer has hidden. */
  readonly hidden = new Set<string>();
  readonly read: ReadValue = (name) => this.samples.get(name) ?? this.runtime.state.read(name);
  scenes = new Map<string, HudScene>();
  trees = new Trees();
  pieces: Pieces;
  /** The scene being edited. */
  scene: string | undefined;
  /** It stays the same object until it says something else. */
  preview: Preview;
  /** Goes up whenever anything may have changed, but not at each step of a drag. */
  survey = 0;
  /** The elements that have changed, unless all are still to be read. */
  #changed?: Set<string>;
  #surveyedIn?: number;
  #inputs: unknown;
  #previewed: unknown;

  constructor(
    readonly tool: ToolContext,
    readonly runtime: HudRuntime,
  ) {
    const { screen } = runtime;
    this.lens = new Lens(tool, runtime);
    this.pieces = new Pieces(screen);
    this.preview = { screen, scenes: [], values: new Map(), forced: new Map(), hasLongText: false };
    tool.on('change', ({ records }) => {
      for (const { kind, id } of records) if (kind === hudElementKind.name) this.#changed?.add(id);
    });
  }

  get screen(): HudScreen {
    const { screen, custom } = this.settings;
    return screen === customScreen ? { width: custom[0], height: custom[1] } : (screens[screen] ?? this.runtime.screen);
  }

  /** What is on the screen, back to front, as it is drawn. */
  get drawn(): ShownElement[] {
    return this.runtime.shown.flatMap(({ elements }) => elements);
  }

  /** The pieces in view, back to front. */
  get shown(): Piece[] {
    return this.preview.scenes
      .flatMap((id) => flatten(this.trees.tops(id), (branch) => this.#isShown(branch)))
      .flatMap(({ id }) => this.pieces.get(id) ?? []);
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

  isLocked({ id, element }: Pick<Branch, 'id' | 'element'>): boolean {
    const items = [elementItem(id), sceneItem(element.scene)];
    return !this.tool.mayChange(hudElementKind, id) || items.some((item) => this.tool.selection.isLocked(item));
  }

  /** Whether the game would show it, given the sample values. */
  showsItself(element: HudElement): boolean {
    return compared(element, this.read) ?? element.visible;
  }

  /** Moves and sizes a piece. Along a row or a column, its parent still has the say over where it starts. */
  put(tx: Transaction, { id, element, parent, place }: Piece, rect: Rect, changes: Partial<HudElement> = {}): void {
    const { offset = element.offset, ...sizes } = fit({ ...element, ...changes }, rect, place.outer, place.unit);
    const lineAxis = follows(element) ? undefined : flowAxis(parent?.element);
    const free = pairOf((axis) => (axis === lineAxis ? element.offset : offset)[axis]);
    const hugged = hugAxis(element);
    // A length that the designer chose takes over from the children's.
    if (hugged !== undefined && Math.abs(spanOf(rect, hugged).length - spanOf(place, hugged).length) > 0.01)
      tx.change(hudElementKind, id, { hugs: false });
    tx.change(hudElementKind, id, { ...changes, ...sizes, ...(!isEqual(free, element.offset) && { offset: free }) });
  }

  /** Catches up with the document, the selection and the settings. */
  refresh(): void {
    const { screen, tool } = this;
    const inputs = [tool.revision, screen, [...this.runtime.state.values, ...this.samples], [...this.pinned]];
    if (this.#changed?.size === 0 && isEqual(inputs, this.#inputs)) return;
    this.#inputs = inputs;

    const isReshaped = this.#readElements();
    const { gestureId } = tool.document;
    if (isReshaped || gestureId === undefined || gestureId !== this.#surveyedIn) this.survey++;
    this.#surveyedIn = gestureId;
    this.scenes = new Map([...this.#records(hudSceneKind)].sort(byOrder));
    const last = tool.selection.items.findLast(({ kind }) => kind === hudSceneKind || kind === hudElementKind);
    const chosen = last?.kind === hudSceneKind ? last.id : this.trees.branches.get(last?.id ?? '')?.element.scene;
    this.scene = [chosen, this.scene, ...this.scenes.keys()].find((id) => id !== undefined && this.scenes.has(id));
    this.#refreshPreview(screen);
    this.pieces = new Pieces(screen, this.trees, this.scenes, (branch) => this.#isShown(branch));
  }

  #isShown({ id, element }: Branch): boolean {
    return this.preview.forced.get(id) ?? this.showsItself(element);
  }

  /** Returns whether the trees have another shape. */
  #readElements(): boolean {
    const { document } = this.tool;
    const changed = this.#changed && [...this.#changed];
    this.#changed = new Set();
    if (changed?.every((id) => this.trees.replace(id, document.get(hudElementKind, id)))) return false;
    this.trees = new Trees(this.#records(hudElementKind));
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

  #refreshPreview(screen: HudScreen): void {
    const { selection } = this.tool;
    const scenes = [...this.scenes.keys()].filter(
      (id) => (id === this.scene || this.pinned.has(id)) && !selection.isHidden(sceneItem(id)),
    );
    // What is selected shows, with its parents, so that anything can be edited. What the designer hid doesn't.
    const chosen = selection.ids(hudElementKind).flatMap((id) => this.trees.branches.get(id) ?? []);
    const mayBeHidden = ({ element }: Branch) => !element.visible || Object.keys(element.triggers).length > 0;
    const revealed = chosen.flatMap((branch) => [...ancestorsOf(branch), branch]).filter(mayBeHidden);
    const forced = new Map([
      ...revealed.map(({ id }) => [id, true] as const),
      ...[...this.hidden].map((id) => [id, false] as const),
    ]);
    const { hasLongText } = this.settings;
    const previewed = [screen, scenes, [...this.samples], [...forced], hasLongText];
    if (isEqual(previewed, this.#previewed)) return;
    this.#previewed = previewed;
    this.preview = { screen, scenes, values: new Map(this.samples), forced, hasLongText };
  }
}
