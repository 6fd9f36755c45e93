import { createEmitter, type FeatureContext } from 'midplay';
import { useMedia } from 'midplay/media';
import { CanvasTextMetrics } from 'pixi.js';
import type { HudOptions } from './api';
import { gamepadPoller, listenToKeys } from './input/keys';
import { listeningOn } from './input/listen';
import { Menu } from './input/menu';
import { listenToPointer } from './input/pointer';
import type { InputTarget } from './input/target';
import { Display } from './layout/display';
import type { Insets } from './layout/placement';
import type { HudRuntime } from './link';
import { Catalogue } from './state/catalogue';
import { HudState } from './state/hud-state';
import { Markers } from './state/markers';
import type { HudValue } from './state/values';
import { Assets } from './view/assets';
import { HudView } from './view/hud-view';
import type { Preview } from './view/preview';
import { MarkerShapes } from './widgets/marker-shapes';
import { joinWires } from './wiring';

/** Joins the HUD's state, its view and the player's input. */
export class Runtime implements HudRuntime {
  readonly assets: Assets;
  readonly markers = new Markers();
  readonly events = new Set<string>();
  readonly emitted = createEmitter<Record<string, undefined>>();
  readonly changed = createEmitter<Record<string, HudValue>>();
  readonly state: HudState;
  readonly display: Display;
  readonly #catalogue: Catalogue;
  readonly #view: HudView;
  readonly #tellWires: (event: string) => void;
  #preview?: Preview;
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
    this.display = new Display(options.renderer);
    this.state = new HudState(context.requestFrame);
    this.#catalogue = new Catalogue(context, this.state, assets);
    this.#view = new HudView(this.state, this.#catalogue, { assets, markers, shapes });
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
    const pollInput = this.#listen();
    context.onUpdate((seconds) => {
      const isTiming = [this.state.scenes.tick(seconds), this.state.elements.tick(seconds)].includes(true);
      pollInput?.(seconds);
      if (options.onTop) this.#raise();
      this.#sync();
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
    this.#sync();
    return this.#view.shown;
  }

  preview(preview?: Preview): void {
    this.#preview = preview;
    this.#sync();
    this.#view.tick(0);
    this.context.requestFrame();
  }

  avoid(edges: Insets): void {
    this.display.cover(edges);
    this.context.requestFrame();
  }

  /** Draws everything again, after the assets have changed. `imported` are those of the level's that have. */
  redraw(imported: Iterable<string> = []): void {
    this.#view.erase();
    this.assets.forget(imported);
    this.#catalogue.check();
    this.context.requestFrame();
  }

  /** Tells triggers and wires of an event. */
  hear(event: string): void {
    this.state.hear(event);
    this.#tellWires(event);
  }

  /** For an event that the game didn't emit itself, and so is told of. */
  #emit(event: string): void {
    this.hear(event);
    this.emitted.emit(event, undefined);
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

  #sync(): void {
    if (this.#isDisposed) return;
    this.#view.sync(this.screen, this.options.renderer.resolution, this.#preview);
    // Not `visible`, which is the game's to set.
    this.#view.root.renderable = this.#preview !== undefined || !this.context.hidesHud;
  }

  /** Returns what has to be done for input in each frame. */
  #listen() {
    const { canvas, state, context } = this;
    const page = canvas?.ownerDocument.defaultView;
    if (!canvas || !page) return undefined;
    const inputTarget: InputTarget = {
      get isLive() {
        return !context.capturesInput;
      },
      read: state.read,
      scenes: () => this.shown,
      touch: (change) => this.#view.touch(change) && context.requestFrame(),
      change: (name, value) => {
        if (state.read(name) === value) return;
        state.set(name, value);
        this.changed.emit(name, value);
      },
      run: (actions) => {
        for (const action of actions) {
          if (action.do !== 'emit') state.run(action);
          else if (action.event) this.#emit(action.event);
        }
      },
    };
    const menu = new Menu(inputTarget);
    const target = () => this.options.renderer.events?.domElement ?? canvas;
    const listen = listeningOn(page, context.onDispose);
    context.onDispose(listenToPointer(listen, { canvas, target, screen: () => this.screen }, inputTarget, menu));
    listenToKeys(listen, menu);
    listen('orientationchange', () => this.display.forget());

    const onFont = () => {
      CanvasTextMetrics.clearMetrics();
      this.redraw();
    };
    page.document.fonts.addEventListener('loadingdone', onFont);
    context.onDispose(() => page.document.fonts.removeEventListener('loadingdone', onFont));

    const pollGamepads = gamepadPoller(page, menu);
    return (seconds: number) => {
      pollGamepads(seconds);
      menu.forgetClosed((scene) => state.scenes.isShown(scene));
      menu.focus();
    };
  }
}
