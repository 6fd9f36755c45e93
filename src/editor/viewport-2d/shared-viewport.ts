import type { Kind } from '../../document/kind';
import type { Item } from '../selection/selection';
import type { MountedViewport, ViewportNeeds } from '../tools/viewport-slot';
import { Ink } from '../viewports/ink';
import { type Painter, paintAll } from '../viewports/painters';
import { createToolButtons } from '../viewports/strip';
import { Bodies } from './bodies';
import { Dragging } from './dragging';
import { drawGameFrame, drawGrid, drawHandles, drawOutline } from './marks';
import type { DrawnDot, Sheet } from './pen';
import { Pointing } from './pointing';
import { createRail } from './rail';
import { StageView } from './stage-view';

/** The one 2D view of an editor. It joins the parts, and draws them over the game. */
export class SharedViewport2d implements MountedViewport {
  readonly camera = undefined;
  readonly painters: Painter<Sheet>[] = [];
  readonly toolButtons = createToolButtons();
  readonly view;
  readonly bodies;
  readonly dragging;
  readonly pointing;
  readonly #sheet: Sheet;
  /** What the pointer is on in the outliner. */
  #row?: Item;

  constructor(private readonly needs: ViewportNeeds) {
    const { scope, events, gameEvents, overlay, selection, redraw } = needs;
    const ink = new Ink(selection);
    const dots: DrawnDot[] = [];
    const view = new StageView({ ...needs, drawn: () => this.#draw() });
    const bodies = new Bodies({ ...needs, view });
    const dragging = new Dragging({ ...needs, view, bodies });
    const pointing = new Pointing({ ...needs, view, bodies, dragging, dots });
    this.view = view;
    this.bodies = bodies;
    this.dragging = dragging;
    this.pointing = pointing;
    this.#sheet = { ink, view, dots };

    overlay.cover.prepend(ink.canvas);
    pointing.modes.offerDone(needs);
    const frameSelection = () => view.frame(selection.items.flatMap((item) => bodies.extentOf(item)));
    const { steering } = pointing;
    const { toolButtons } = this;
    const rail = createRail({ ...needs, view, bodies, dragging, steering, toolButtons, frameSelection });
    overlay.mount(rail, overlay.workspace);

    events.on('frame', () => {
      view.update();
      if (!view.isHooked) this.#draw();
    });
    events.on('reveal', frameSelection);
    events.on('hover', (item) => {
      this.#row = item;
      redraw.requestFrame();
    });
    events.on('capture', (isEditing) => {
      view.takeInput(isEditing);
      this.#row = undefined;
      ink.showInPlay(false);
    });
    for (const name of ['level', 'close'] as const) scope.onDispose(gameEvents.on(name, () => view.reset()));
  }

  pick(event: MouseEvent): Item | undefined {
    const hit = this.bodies.pick(this.view.spotAt(event))?.item;
    return hit && this.bodies.choose(hit, 'drag');
  }

  holds(kind: Kind): boolean {
    return this.bodies.kinds.has(kind);
  }

  #draw(): void {
    const { isOpen, isPlaying } = this.needs.state;
    const { ink, dots } = this.#sheet;
    if (!isOpen) return;
    const painters = this.painters.filter(({ inPlay }) => inPlay || !isPlaying);
    ink.showInPlay(isPlaying && painters.length > 0);
    if (isPlaying && painters.length === 0) return;
    ink.clear(this.view.measure());
    dots.length = 0;
    if (!isPlaying) this.#drawUnder();
    paintAll(painters, ink, this.#sheet);
    if (!isPlaying) this.#drawOver();
  }

  #drawUnder(): void {
    const { view, bodies, dragging, pointing } = this;
    const { selection } = this.needs;
    const { ink } = this.#sheet;
    const lead = selection.items.findLast(({ kind }) => this.holds(kind));
    if (lead && dragging.isSnapping) drawGrid(ink, bodies.spaceOf(lead), view.rect, dragging.snap.grid);
    if (view.isMoved) drawGameFrame(ink, view);
    for (const item of selection.items) if (!selection.isHidden(item)) drawOutline(ink, bodies, item, { width: 1.5 });
    const hold = pointing.modes.mode ? undefined : dragging.hold;
    if (hold) drawHandles(ink, hold);
  }

  /** After the tools, whose dots the pointer may be on. */
  #drawOver(): void {
    const { bodies, pointing } = this;
    const { selection, overlay } = this.needs;
    const { ink } = this.#sheet;
    const hover = this.dragging.isUnderWay ? undefined : pointing.findHover();
    if (hover) overlay.cover.style.cursor = hover.cursor;
    const hovered = this.#row ?? hover?.item;
    if (hovered && !selection.has(hovered)) drawOutline(ink, bodies, hovered, { color: '#fff', width: 1.5 });
    if (pointing.box) ink.rectangle(pointing.box);
    if (hover?.dot?.hint) ink.tag(hover.dot.x + hover.dot.size - 4, hover.dot.y, hover.dot.hint);
  }
}
