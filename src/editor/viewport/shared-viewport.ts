import type { Kind } from '../../document/kind';
import { guard } from '../../plumbing/errors';
import type { Item } from '../selection/selection';
import type { MountedViewport, ViewportNeeds } from '../tools/viewport-slot';
import { Ink } from '../viewports/ink';
import { type Painter, paintAll } from '../viewports/painters';
import { createToolButtons } from '../viewports/strip';
import { Bodies } from './bodies';
import { createCameraRig } from './camera/camera-rig';
import { GameView } from './game-view';
import { Gizmo } from './gizmo';
import { HelperScene } from './helper-scene';
import { Hovering } from './outline/hovering';
import { Outlines } from './outline/outlines';
import { CanvasPen } from './pen';
import { addPlacingCommands } from './placing/commands';
import { Dragging } from './placing/dragging';
import { Pointing } from './pointing';
import { createRail } from './rail';
import { SecondCanvas } from './second-canvas';
import { Shaders } from './shaders';
import { Surfaces } from './surfaces';
import { Thumbnails } from './thumbnails';
import type { Pen, Viewport } from './types';

/** The one 3D view of an editor. It joins the parts, and draws them over the game. */
export class SharedViewport implements MountedViewport {
  readonly helpers;
  readonly painters: Painter<Pen>[] = [];
  readonly toolButtons = createToolButtons();
  readonly aim: Viewport['aim'];
  readonly view;
  readonly surfaces;
  readonly bodies;
  readonly navigation;
  readonly gizmo;
  readonly pen;
  readonly pointing;
  readonly thumbnails;
  readonly #helperScene;
  readonly #secondCanvas;
  readonly #rig;
  readonly #dragging;
  readonly #outlines;
  #framesUndrawn = 0;
  #hasCompiled = false;

  constructor(private readonly needs: ViewportNeeds) {
    const { scope, events, overlay, selection } = needs;
    const view = new GameView(needs);
    const shaders = new Shaders(view.renderer, needs.redraw);
    const bodies = new Bodies({ ...needs, view });
    const surfaces = new Surfaces(view, needs.publicDocument, bodies);
    const dragging = new Dragging({ ...needs, view, bodies, surfaces });
    const gizmo = new Gizmo({ ...needs, view, bodies, dragging });
    const rig = createCameraRig({ ...needs, view, bodies, surfaces, shaders, snap: gizmo.snap });
    const pen = new CanvasPen(view, new Ink(selection));
    const pointing = new Pointing({ ...needs, view, bodies, gizmo, steering: rig.steering, pen });
    const hovering = new Hovering({ ...needs, view, bodies, pointing });
    this.view = view;
    this.surfaces = surfaces;
    this.bodies = bodies;
    this.gizmo = gizmo;
    this.navigation = rig.navigation;
    this.pen = pen;
    this.pointing = pointing;
    this.thumbnails = new Thumbnails({ ...needs, renderer: view.renderer, shaders });
    this.#rig = rig;
    this.#dragging = dragging;
    this.#outlines = new Outlines({ ...needs, view, bodies, hovering, shaders });
    this.#helperScene = new HelperScene(view.renderer, shaders);
    this.helpers = this.#helperScene.scene;
    this.aim = {
      distance: 10,
      get point() {
        const ray = view.rayThrough(0, 0);
        return view.eyeOn(ray).addScaledVector(ray.direction, this.distance);
      },
    };
    this.helpers.add(this.gizmo.object);
    overlay.cover.prepend(this.pen.ink.canvas);
    this.#secondCanvas = SecondCanvas.for(view.renderer);
    if (this.#secondCanvas) overlay.cover.prepend(this.#secondCanvas.element);
    scope.onDispose(() => {
      this.#helperScene.dispose();
      this.#secondCanvas?.dispose();
    });

    pointing.modes.offerDone(needs, () => !rig.steering.staysFlying);
    const placingButtons = addPlacingCommands({ ...needs, view, bodies, surfaces, gizmo });
    const playFromHere = () => this.#playFromHere();
    const rail = createRail({
      ...needs,
      view,
      bodies,
      gizmo,
      rig,
      pointing,
      aim: this.aim,
      placingButtons,
      toolButtons: this.toolButtons,
      playFromHere,
    });
    overlay.mount(rail, overlay.workspace);
    overlay.mount(rig.corner, overlay.workspace);

    events.on('prepare', () => this.#prepare());
    events.on('frame', () => shaders.poll());
    events.on('render', () => (needs.state.isPlaying ? this.#renderInPlay() : this.#render()));
    events.on('capture', () => pen.ink.showInPlay(false));
    events.on('frame', () => this.#expectRender());
  }

  get camera(): object | undefined {
    return this.view.override;
  }

  pick(event: MouseEvent): Item | undefined {
    const hit = this.pointing.pick(this.view.pointerAt(event));
    return hit && this.bodies.groupOf(hit);
  }

  holds(kind: Kind): boolean {
    return this.bodies.kinds.has(kind);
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

  #prepare(): void {
    const { slicer } = this.needs;
    if (slicer.allowsFirst(this.gizmo)) this.gizmo.prepare();
    if (this.#hasCompiled || !slicer.allowsStep()) return;
    this.#hasCompiled = true;
    this.#helperScene.compileAhead(this.view.camera, () => this.#outlines.compileAhead());
  }

  #render(): void {
    this.#framesUndrawn = 0;
    const { pen, pointing } = this;
    const region = this.#rig.gameRender.takeRegion();
    this.view.showIn(region);
    this.gizmo.update(!pointing.mode);
    this.#rig.gameRender.compileGrid();
    guard(() => this.thumbnails.paintNext());
    pen.clear();
    const outlines = this.#outlines.draw(pen, region);
    this.#helperScene.drawOver(this.view.camera, region, outlines, this.#secondCanvas);

    paintAll(this.painters, pen.ink, pen.forTools);
    this.#dragging.paint(pen);
    const { idlePointer } = pointing;
    const vertex = idlePointer && pointing.vertexAt(idlePointer);
    if (vertex) pen.dot(vertex, { shape: 'diamond', size: 5 });
    if (this.#rig.steering.isFlying) pen.dot(this.aim.point, { color: '#fff', size: 1.5 });
    if (pointing.box) pen.ink.rectangle(pointing.box);
    const { hoveredDot } = pointing;
    if (hoveredDot?.hint) pen.ink.tag(hoveredDot.x + hoveredDot.size - 4, hoveredDot.y, hoveredDot.hint);
  }

  /** The game has its camera and its renderer to itself, and only the pen draws. */
  #renderInPlay(): void {
    const painters = this.painters.filter(({ inPlay }) => inPlay);
    this.pen.ink.showInPlay(painters.length > 0);
    if (painters.length === 0) return;
    this.pen.clear();
    paintAll(painters, this.pen.ink, this.pen.forTools);
  }
}
