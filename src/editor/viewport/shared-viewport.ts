import { Vector3 } from 'three';
import { guard } from '../../plumbing/errors';
import type { Command } from '../command';
import { isCrowdDragged } from '../selection/crowd';
import type { Item } from '../selection/selection';
import type { MountedViewport, ViewportNeeds } from '../tools/viewport-slot';
import { Bodies } from './bodies';
import { Bookmarks } from './camera/bookmarks';
import { explainHiddenFogEdits } from './camera/fog-notice';
import { Grid } from './camera/grid';
import { Navigation } from './camera/navigation';
import { Steering } from './camera/steering';
import { addViewCommands } from './camera/view-commands';
import { createViewCorner } from './camera/view-corner';
import { GameRender } from './game-render';
import { GameView } from './game-view';
import { Gizmo } from './gizmo';
import { HelperScene } from './helper-scene';
import { viewportIcons } from './icons';
import { CanvasPen } from './pen';
import { Pointing } from './pointing';
import { createRail } from './rail';
import { SecondCanvas } from './second-canvas';
import { Surfaces } from './surfaces';
import { Thumbnails } from './thumbnails';
import type { Pen, Viewport } from './types';

/** More outlines than this would cost more than they show. */
const maxOutlines = 1000;

const flyingHint = 'Drag to look around. WASD flies, and Q and E go down and up.';

/** The one 3D view of an editor. It joins the parts, and draws them over the game. */
export class SharedViewport implements MountedViewport {
  readonly helpers;
  readonly painters: ((pen: Pen) => void)[] = [];
  readonly aim: Viewport['aim'];
  readonly view;
  readonly surfaces;
  readonly bodies;
  readonly navigation;
  readonly steering;
  readonly gizmo;
  readonly pen;
  readonly pointing;
  readonly thumbnails;
  readonly #helperScene;
  readonly #secondCanvas;
  readonly #gameRender;
  #framesUndrawn = 0;

  constructor(private readonly needs: ViewportNeeds) {
    const { document, state, gameEvents, scope, events, overlay, keymap, selection, toolHost } = needs;
    const { edits, feedback, redraw, createButton, menus, hints, canvas, renderer, gameView, invertsSnap } = needs;
    const { game, preferences } = needs;
    const view = new GameView({ canvas, renderer, gameView });
    const surfaces = new Surfaces(view, needs.publicDocument);
    const bodies = new Bodies({ document, selection, toolHost });
    const gizmo = new Gizmo({ document, scope, edits, redraw, view, bodies, invertsSnap });
    const navigation = new Navigation({ game, document, scope, overlay, preferences, redraw, view, surfaces, bodies });
    const steering = new Steering({ scope, overlay, keymap, preferences, view, navigation });
    const bookmarks = new Bookmarks({ game, document, keymap, preferences, feedback, navigation });
    const grid = new Grid({ scope, preferences, view, navigation, snap: gizmo.snap });
    const viewCommands = addViewCommands({ keymap, view, navigation, bookmarks, grid });
    const pen = new CanvasPen(view, selection);
    const pointing = new Pointing({
      scope,
      overlay,
      gameEvents,
      selection,
      feedback,
      redraw,
      view,
      bodies,
      gizmo,
      steering,
      pen,
    });
    this.view = view;
    this.surfaces = surfaces;
    this.bodies = bodies;
    this.gizmo = gizmo;
    this.navigation = navigation;
    this.steering = steering;
    this.pen = pen;
    this.pointing = pointing;
    this.thumbnails = new Thumbnails({ scope, redraw, renderer: view.renderer });
    this.#helperScene = new HelperScene(view.renderer);
    this.helpers = this.#helperScene.scene;
    this.#gameRender = new GameRender(view, navigation.viewRange, grid);
    this.aim = {
      distance: 10,
      get point() {
        return view.rayThrough(0, 0).at(this.distance, new Vector3());
      },
    };
    this.helpers.add(this.gizmo.object);
    overlay.cover.prepend(this.pen.canvas);
    this.#secondCanvas = SecondCanvas.for(view.renderer);
    if (this.#secondCanvas) overlay.cover.prepend(this.#secondCanvas.element);

    const done: Command = {
      name: 'done',
      label: 'Done',
      keys: 'Escape',
      when: () => steering.staysFlying || Boolean(pointing.mode),
      run: () => (steering.staysFlying ? steering.stop() : pointing.setMode(undefined)),
    };
    const fly: Command = {
      name: 'fly',
      label: 'Fly',
      hint: 'As with the right button held',
      keys: 'Shift+KeyF',
      icon: viewportIcons.fly,
      pressed: () => steering.staysFlying,
      run() {
        steering.staysFlying = !steering.staysFlying;
      },
    };
    keymap.add(fly, { label: 'Camera' });
    keymap.add(done, { label: 'Selection' });
    hints.unshift({
      text: () => (steering.staysFlying ? flyingHint : pointing.mode?.hint()),
      button: createButton(done),
    });
    const rail = createRail({
      overlay,
      keymap,
      selection,
      toolHost,
      menus,
      createButton,
      view,
      bodies,
      gizmo,
      navigation,
      steering,
      viewCommands,
      fly,
      pointing,
      aim: this.aim,
      playFromHere: () => this.#playFromHere(),
    });
    overlay.mount(rail, overlay.workspace);
    overlay.mount(
      createViewCorner({
        overlay,
        menus,
        createButton,
        redraw,
        view,
        navigation,
        steering,
        bookmarks,
        commands: viewCommands,
      }),
      overlay.workspace,
    );

    const isEditing = () => state.isOpen && !state.isPlaying;
    const capture = (captures: boolean) => {
      this.#gameRender.follow(captures);
      steering.stop();
      navigation.follow(captures);
      bookmarks.followLevel();
    };
    capture(isEditing());
    events.on('capture', capture);
    events.on('frame', (seconds) => {
      navigation.update();
      steering.update(seconds);
      bookmarks.followLevel();
      this.#gameRender.follow(isEditing());
    });
    scope.onDispose(() => {
      this.#gameRender.follow(false);
      this.#helperScene.dispose();
      this.#secondCanvas?.dispose();
    });
    explainHiddenFogEdits({ events, gameEvents, scope, feedback, view, viewRange: navigation.viewRange });
    events.on('reveal', () => this.navigation.frame(this.bodies.selectionBounds()));
    events.on('render', () => this.#render());
    events.on('frame', () => this.#expectRender());
  }

  get camera(): object | undefined {
    return this.view.override;
  }

  pick(event: MouseEvent): Item | undefined {
    return this.pointing.pick(this.view.pointerAt(event));
  }

  #playFromHere(): void {
    const { close, gameEvents } = this.needs;
    const ray = this.navigation.centreRay;
    const point = this.surfaces.groundAt(ray) ?? this.aim.point;
    close();
    gameEvents.emit('play', { point: point.toArray(), direction: ray.direction.toArray() });
  }

  /** Without this, a game that forgets `renderOverlay` would only find the gizmo missing. */
  #expectRender(): void {
    const { state, reports } = this.needs;
    if (!state.isPlaying) this.#framesUndrawn++;
    const message = 'The gizmo isn’t being drawn. In the game, call midplay.renderOverlay() after rendering.';
    reports.set('overlay', this.#framesUndrawn > 60 ? { message } : undefined);
  }

  #render(): void {
    this.#framesUndrawn = 0;
    const { pen, pointing, bodies } = this;
    const region = this.#gameRender.takeRegion();
    this.view.showIn(region);
    this.gizmo.update(!pointing.mode);
    this.thumbnails.paintSome();
    this.#helperScene.drawOver(this.view.camera, region, this.#secondCanvas);

    pen.clear();
    const { document, selection } = this.needs;
    for (const item of isCrowdDragged(document, selection) ? [] : selection.items.slice(0, maxOutlines)) {
      const body = bodies.kinds.get(item.kind);
      const bounds = body?.outline === false ? undefined : body?.bounds?.(item);
      if (bounds && !bounds.box.isEmpty()) pen.box(bounds.box, bounds.matrix, { width: 1.5 });
    }
    for (const paint of this.painters) guard(() => paint(pen.forTools));
    if (this.steering.isFlying) pen.dot(this.aim.point, { color: '#fff', size: 1.5 });
    if (pointing.box) pen.rectangle(pointing.box);
  }
}
