import { createEmitter, type FeatureContext } from 'midplay';
import { useMedia } from 'midplay/media';
import { CanvasTextMetrics, Rectangle, Sprite, type Texture } from 'pixi.js';
import type { HudOptions } from './api';
import { Controls } from './input/controls';
import { listeningOn } from './input/listen';
import { startInput } from './input/start-input';
import type { InputTarget } from './input/target';
import { Display } from './layout/display';
import type { Insets } from './layout/placement';
import type { HudRuntime } from './link';
import { Catalogue } from './state/catalogue';
import { HudState } from './state/hud-state';
import { type HudRow, isRowValue } from './state/lists';
import { Markers } from './state/markers';
import { projectFlat, type ScreenPoint } from './state/points';
import type { HudValue } from './state/values';
import { Assets } from './view/assets';
import { HudView } from './view/hud-view';
import { watchFonts } from './view/late-fonts';
import type { Framing, Preview } from './view/preview';
import type { ShownElement } from './view/shown';
import { MarkerShapes } from './widgets/marker-shapes';
import { joinWires } from './wiring';

/** Joins the HUD's state, its view and the player's input. */
export class Runtime implements HudRuntime {
  readonly assets: Assets;
  readonly markers = new Markers();
  readonly events = new Set<string>();
  readonly points = new Map<string, object>();
  readonly emitted = createEmitter<Record<string, HudRow | undefined>>();
  readonly changed = createEmitter<Record<string, { value: HudValue; row: HudRow | undefined }>>();
  readonly heeded = new Set<string>();
  readonly state: HudState;
  readonly display: Display;
  readonly catalogue: Catalogue;
  readonly #view: HudView;
  readonly #tellWires: (event: string) => void;
  #preview?: Preview;
  #framing?: Framing;
  #isDisposed = false;

  constructor(
    private readonly context: FeatureContext,
    private readonly options: HudOptions,
  ) {
    const { markers } = this;
    const assets = new Assets(useMedia(context, (ids) => this.#followAssets(ids)));
    this.assets = assets;
    for (const [name, texture] of Object.entries(options.textures ?? {})) assets.addTexture(name, texture);
    for (const [name, family] of Object.entries(options.fonts ?? {})) assets.fonts.set(name, family);
    for (const [name, container] of Object.entries(options.slots ?? {})) assets.slots.set(name, container);
    for (const name of options.events ?? []) this.events.add(name);

    const shapes = new MarkerShapes();
    const input = this.#createInputTarget();
    const controls = new Controls(input);
    this.display = new Display(options.renderer);
    this.state = new HudState(context.requestFrame);
    this.catalogue = new Catalogue(context, this.state, assets, options.translate);
    this.#view = new HudView({
      state: this.state,
      catalogue: this.catalogue,
      resources: { assets, markers, shapes, isStill: () => this.display.isStill },
      locate: (target) => this.#locate(target),
      isPaused: () => context.paused,
      onType: (shown, text) => (text === undefined ? controls.close() : input.change(shown, text)),
    });
    options.stage.addChild(this.#view.root);

    context.onDispose(() => {
      this.#isDisposed = true;
      this.#view.destroy();
      shapes.destroy();
      assets.forget();
      this.emitted.clear();
      this.changed.clear();
    });
    this.#tellWires = joinWires(context, {
      state: this.state,
      events: this.events,
      emit: (event) => this.#emit(event),
    });
    const pollPage = this.#listen(input, controls);
    context.onUpdate((seconds) => {
      const isTiming = [this.state.scenes.tick(seconds), this.state.elements.tick(seconds)].includes(true);
      pollPage?.(seconds);
      if (options.onTop) this.#raise();
      this.sync();
      if (this.#view.tick(seconds) || (isTiming && seconds > 0)) context.requestFrame();
    });
  }

  get screen() {
    return this.display.screen;
  }

  get canvas() {
    return this.display.canvas;
  }

  get shown() {
    this.sync();
    return this.#view.shown;
  }

  find(id: string): ShownElement[] {
    this.sync();
    return this.#view.find(id);
  }

  preview(preview?: Preview, framing?: Framing): void {
    this.#preview = preview;
    this.#framing = framing;
    this.sync();
    this.scrolled();
  }

  reveal(shown: ShownElement): void {
    this.#view.reveal(shown);
    this.scrolled();
  }

  scrolled(): void {
    if (this.#preview) this.#view.tick(0);
    this.context.requestFrame();
  }

  replay(id: string, isScene: boolean): (seconds: number) => boolean {
    this.#view.replay(id, isScene);
    return (seconds) => this.#view.rehearse(seconds);
  }

  draw(texture: Texture): unknown {
    const { renderer } = this.options;
    const target = new Sprite({ texture, anchor: { x: 0, y: 0 } });
    // three.js may have drawn last, where they share a context.
    renderer.resetState?.();
    const drawn = renderer.extract.canvas({ target, frame: new Rectangle(0, 0, texture.width, texture.height) });
    target.destroy();
    return drawn;
  }

  avoid(edges: Insets): void {
    this.display.cover(edges);
    this.context.requestFrame();
  }

  /** Draws everything again, after the assets have changed. `imported` are those of the level's that have. */
  redraw(imported: Iterable<string> = []): void {
    this.#view.erase();
    this.assets.forget(imported);
    this.catalogue.check();
    this.context.requestFrame();
  }

  /** Tells triggers and wires of an event. */
  hear(event: string): void {
    this.state.hear(event);
    this.#tellWires(event);
  }

  /** Brings the stage up to date. */
  sync(): void {
    if (this.#isDisposed) return;
    this.state.countLists();
    this.#view.sync(this.screen, this.options.renderer.resolution, this.#preview, this.#framing);
    // Not `visible`, which is the game's to set.
    this.#view.root.renderable = this.#preview !== undefined || !this.context.hidesHud;
  }

  /** Asks for a frame if a list that shows has other items than it was drawn with. */
  noticeLists(): void {
    if (this.#view.hasStaleRows) this.context.requestFrame();
  }

  /** For an event that the game didn't emit itself, and so is told of. */
  #emit(event: string, row?: HudRow): void {
    this.hear(event);
    this.emitted.emit(event, row);
  }

  #locate(target: string | object): ScreenPoint | undefined {
    const { project = projectFlat } = this.options;
    const thing = typeof target === 'string' ? this.points.get(target) : target;
    let point: ScreenPoint | undefined;
    if (thing) this.context.guard(() => (point = project(thing)));
    return point;
  }

  #followAssets(ids: ReadonlySet<string>): void {
    const { source } = this.assets.media;
    if ([...ids].some((id) => !source?.peek('model', id))) this.redraw(ids);
  }

  #raise(): void {
    const { stage } = this.options;
    const { root } = this.#view;
    if (stage.children.at(-1) === root) return;
    // A stage that sorts its children would otherwise put it back.
    if (stage.sortableChildren) root.zIndex = Number.MAX_SAFE_INTEGER;
    stage.addChild(root);
  }

  #createInputTarget(): InputTarget {
    const { context } = this;
    const painter = () => this.#view.painter;
    const read: InputTarget['read'] = ({ row }, name) => (row ?? this.state).read(name);
    return {
      get isLive() {
        return !context.capturesInput;
      },
      get touched() {
        return painter().touched;
      },
      read,
      scenes: () => this.shown,
      touch: (change) => painter().touch(change) && context.requestFrame(),
      reveal: (shown) => this.reveal(shown),
      scrolled: () => this.scrolled(),
      change: (shown, value) => {
        const name = shown.element.value;
        // Its item may have left its list since the last frame.
        if (shown.row) this.sync();
        if (!name || shown.isLeaving || read(shown, name) === value) return;
        // An item is the game's, which writes to it if it agrees.
        if (!(shown.row && isRowValue(name))) this.state.give(name, value);
        this.changed.emit(name, { value, row: shown.row?.told });
      },
      run: (actions, row) => {
        for (const action of actions) {
          if (action.do !== 'emit') this.state.run(action);
          else if (action.event) this.#emit(action.event, row);
        }
      },
    };
  }

  /** Returns what has to be done for the page in each frame. */
  #listen(hud: InputTarget, controls: Controls) {
    const { canvas, state, context } = this;
    const page = canvas?.ownerDocument.defaultView;
    if (!canvas || !page) return undefined;
    const listen = listeningOn(page, context.onDispose);
    listen('orientationchange', () => this.display.forget());
    const pollInput = startInput({
      ...{ page, listen, hud, controls, canvas, onDispose: context.onDispose },
      target: () => this.options.renderer.events?.domElement ?? canvas,
      screen: () => this.screen,
      root: this.#view.root,
      isSceneOpen: (scene) => state.scenes.isShown(scene),
    });

    const { fonts } = page.document;
    const hasNewFont = watchFonts(fonts);
    fonts.addEventListener('loadingdone', context.requestFrame);
    context.onDispose(() => fonts.removeEventListener('loadingdone', context.requestFrame));
    return (seconds: number) => {
      pollInput(seconds);
      if (!hasNewFont()) return;
      CanvasTextMetrics.clearMetrics();
      this.redraw();
    };
  }
}
