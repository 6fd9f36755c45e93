import type { Container } from 'pixi.js';
import { Scope } from '../../plumbing/scope';
import type { ToolContext } from '../tools/tool';
import { viewportSlotOf } from '../tools/viewport-slot';
import type { PointerMode } from '../viewports/modes';
import { toStep } from './changes';
import { drawnAt } from './drawn';
import { dragIn, penFor } from './pen';
import { SharedViewport2d } from './shared-viewport';
import { pointOf, type Spot } from './stage-view';
import { apply, areaOf, boxAround, chain, cornersOf, frameOf, globalTransformOf, invert, pairOf } from './transforms';
import type { Mode, Pointer, Vec2, Viewport2d } from './types';

export type { DotLook, Stroke } from '../viewports/types';
export type {
  Body,
  Box,
  Dot,
  DotDrag,
  Hit,
  Mode,
  Move,
  Pen,
  Point,
  Pointer,
  Pose,
  Transform,
  Vec2,
  Viewport2d,
} from './types';

function sharedViewportOf(tool: ToolContext): SharedViewport2d {
  const slot = viewportSlotOf(tool);
  if (slot.viewport instanceof SharedViewport2d) return slot.viewport;
  if (slot.viewport) {
    throw new Error(
      'This editor already has the 3D viewport, and a 2D tool can’t share it. Use one kind in an editor.',
    );
  }
  const shared = new SharedViewport2d(slot.needs);
  slot.viewport = shared;
  return shared;
}

/** Gives a tool's mode the pointer in that tool's coordinates. */
function modeIn(mode: Mode, pointerOf: (spot: Spot) => Pointer): PointerMode<Spot> {
  const drag = (from: Spot) => {
    const begun = mode.drag?.(pointerOf(from));
    return begun && dragIn(begun, pointerOf);
  };
  return {
    hint: () => mode.hint(),
    click: (spot) => mode.click(pointerOf(spot)),
    doubleClick: (spot) => mode.doubleClick?.(pointerOf(spot)),
    get drag() {
      return mode.drag && drag;
    },
    end: () => mode.end?.(),
  };
}

/**
 * The editor's 2D view of a PixiJS stage, as one tool sees it, with every point in the coordinates of `container`.
 * Throws if the editor has the 3D viewport.
 */
export function useViewport2d(tool: ToolContext, container: Container): Viewport2d {
  if (typeof container?.updateLocalTransform !== 'function') {
    throw new Error('Pass useViewport2d the PixiJS container that the tool’s coordinates are in.');
  }
  const shared = sharedViewportOf(tool);
  const { view, bodies, dragging, pointing } = shared;
  const { modes } = pointing;

  const scope = new Scope();
  tool.onDispose(() => scope.dispose());
  tool.onActivate(() => () => modes.set(undefined));
  scope.keepListed(view.containers, container);
  view.update();

  const pointerOf = (spot: Spot) => view.pointerIn(container, spot);
  const fromCanvas = (points: readonly Vec2[]) => {
    const inverse = invert(view.toCanvas(container));
    return points.map((point) => apply(inverse, point));
  };
  let own: { readonly mode: Mode; readonly served: PointerMode<Spot> } | undefined;

  return {
    snap: dragging.snap,
    get pointer() {
      const { spot } = pointing;
      return spot && pointerOf(spot);
    },
    get pixelSize() {
      return 1 / Math.sqrt(Math.abs(areaOf(view.toCanvas(container))));
    },
    get centre() {
      return apply(invert(view.toCanvas(container)), view.centre);
    },
    get isSnapping() {
      return dragging.isSnapping;
    },
    get mode() {
      return tool.isActive && own?.served === modes.mode ? own?.mode : undefined;
    },
    set mode(mode) {
      // A button in the inspector may start one while another tool is chosen.
      if (mode) tool.activate();
      if (mode !== own?.mode) own = mode && { mode, served: modeIn(mode, pointerOf) };
      modes.set(own?.served);
    },
    add(kind, body) {
      bodies.kinds.set(kind, { body, container });
      scope.onDispose(() => bodies.kinds.delete(kind));
    },
    draw: (paint, options) =>
      scope.keepListed(shared.painters, {
        ...options,
        paint: (sheet) => paint(penFor(sheet, container)),
        isActive: () => tool.isActive,
      }),
    button(action) {
      const button = tool.button(action, 'icon');
      shared.toolButtons.element.append(button.element);
      scope.keepListed(shared.toolButtons.widgets, button);
      scope.onDispose(() => button.element.remove());
    },
    pick: (pointer) => bodies.pick(pointer)?.item,
    drawnAt: (pointer, within, accepts) =>
      drawnAt(apply(invert(view.toCanvas(null)), pointOf(pointer)), within, accepts),
    measure(object) {
      if (object.destroyed) return undefined;
      const { x, y, width, height } = object.getLocalBounds();
      const transform = chain(invert(globalTransformOf(container)), globalTransformOf(object));
      return width > 0 || height > 0 ? { box: { x, y, width, height }, transform } : undefined;
    },
    boundsOf: (item) => boxAround(fromCanvas(bodies.extentOf(item))),
    lineOf(item) {
      const line = bodies.lineOf(item);
      return line && fromCanvas(line);
    },
    pointerAt: (event) => pointerOf(view.spotAt(event)),
    project: (point) => apply(view.toCanvas(container), point),
    snapped(point) {
      const [x, y] = pairOf(point);
      return dragging.isSnapping ? [toStep(x, dragging.snap.grid), toStep(y, dragging.snap.grid)] : [x, y];
    },
    frame: (box) => view.frame(cornersOf(chain(view.toCanvas(container), frameOf(box)))),
  };
}
