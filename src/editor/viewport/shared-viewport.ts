import { Vector3 } from 'three';
import { guard } from '../../plumbing/errors';
import { createButton } from '../button';
import type { Command } from '../command';
import type { Session } from '../session';
import { Bodies } from './bodies';
import { explainHiddenFogEdits } from './fog-notice';
import { GameRender } from './game-render';
import { GameView } from './game-view';
import { Gizmo } from './gizmo';
import { Navigation } from './navigation';
import { CanvasPen } from './pen';
import { Pointing } from './pointing';
import { createRail } from './rail';
import { SecondCanvas } from './second-canvas';
import { Studio } from './studio';
import { Surfaces } from './surfaces';
import { Thumbnails } from './thumbnails';
import type { Pen, Viewport } from './types';

/** More outlines than this would cost more than they show. */
const maxOutlines = 1000;

/** The one 3D view of an editor. It joins the parts, and draws them over the game. */
export class SharedViewport {
  readonly helpers;
  readonly painters: ((pen: Pen) => void)[] = [];
  readonly aim: Viewport['aim'];
  readonly view;
  readonly surfaces;
  readonly bodies;
  readonly navigation;
  readonly gizmo;
  readonly pen;
  readonly pointing;
  readonly thumbnails;
  readonly #studio;
  readonly #secondCanvas;
  readonly #gameRender;
  #framesUndrawn = 0;

  constructor(private readonly session: Session) {
    const { events, overlay, host, messages } = session;
    const view = new GameView(session);
    this.view = view;
    this.#studio = new Studio(view.renderer);
    this.helpers = this.#studio.scene;
    this.surfaces = new Surfaces(view);
    this.bodies = new Bodies(session);
    this.gizmo = new Gizmo(session, view, this.bodies);
    this.navigation = new Navigation(session, view, this.surfaces, () => this.bodies.selectionBounds());
    this.#gameRender = new GameRender(view, this.navigation.sight);
    this.pen = new CanvasPen(view, session.selection);
    this.pointing = new Pointing(session, this);
    this.thumbnails = new Thumbnails(session, view.renderer);
    this.aim = {
      distance: 10,
      get point() {
        return view.rayThrough(0, 0).at(this.distance, new Vector3());
      },
    };
    this.helpers.add(this.gizmo.object);
    overlay.stage.prepend(this.pen.canvas);
    this.#secondCanvas = SecondCanvas.for(view.renderer);
    if (this.#secondCanvas) overlay.stage.prepend(this.#secondCanvas.element);

    const done: Command = {
      name: 'done',
      label: 'Done',
      keys: 'Escape',
      when: () => Boolean(this.pointing.mode),
      run: () => this.pointing.setMode(undefined),
    };
    session.command(done, 'Selection');
    messages.hints.unshift({ text: () => this.pointing.mode?.hint(), button: createButton(session, done) });
    session.mount(createRail(session, this), session.workspace);

    const isEditing = () => host.state.isOpen && !host.state.isPlaying;
    const capture = (captures: boolean) => {
      this.#gameRender.follow(captures);
      this.navigation.reset(captures);
    };
    capture(isEditing());
    events.on('capture', capture);
    events.on('frame', (seconds) => {
      this.navigation.update(seconds);
      this.#gameRender.follow(isEditing());
    });
    session.scope.onDispose(() => {
      this.#gameRender.follow(false);
      this.#studio.dispose();
      this.#secondCanvas?.dispose();
    });
    explainHiddenFogEdits(session, view, this.navigation.sight);
    events.on('reveal', () => this.navigation.frame(this.bodies.selectionBounds()));
    events.on('render', () => this.#render());
    events.on('frame', () => this.#expectRender());
  }

  playFromHere(): void {
    const { host } = this.session;
    const ray = this.view.rayThrough(0, 0);
    const point = this.surfaces.groundAt(ray) ?? this.aim.point;
    host.close();
    host.events.emit('play', { point: point.toArray(), direction: ray.direction.toArray() });
  }

  /** Without this, a game that forgets `renderOverlay` would only find the gizmo missing. */
  #expectRender(): void {
    const { state, reports } = this.session.host;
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
    this.#studio.drawOver(this.view.camera, region, this.#secondCanvas);

    pen.clear();
    for (const item of this.session.selection.items.slice(0, maxOutlines)) {
      const body = bodies.kinds.get(item.kind);
      const bounds = body?.outline === false ? undefined : body?.bounds?.(item);
      if (bounds && !bounds.box.isEmpty()) pen.box(bounds.box, bounds.matrix, { width: 1.5 });
    }
    for (const paint of this.painters) guard(() => paint(pen));
    if (this.navigation.isFlying) pen.dot(this.aim.point, { color: '#fff', size: 1.5 });
    if (pointing.box) pen.rectangle(...pointing.box);
  }
}
