import { Group } from 'three';
import { Scope } from '../../plumbing/scope';
import type { ToolContext } from '../tools/tool';
import { viewportSlotOf } from '../tools/viewport-slot';
import { brushMode, drawBrushRing } from './brush';
import { SharedViewport } from './shared-viewport';
import type { Brush, Mode, Viewport } from './types';

export type { DotLook } from '../viewports/types';
export { dabWeight } from './brush';
export { snapLevel } from './camera/up';
export { Space } from './space';
export type {
  Body,
  Brush,
  BrushStroke,
  Dot,
  DotDrag,
  Gravity,
  Mode,
  Move,
  Pen,
  Point,
  Pointer,
  Pose,
  Stroke,
  Viewport,
} from './types';

/** The editor's 3D view, as one tool sees it. Throws unless `editor` was given a `renderer`, `scene` and `camera`. */
export function useViewport(tool: ToolContext): Viewport {
  const slot = viewportSlotOf(tool);
  const shared = slot.viewport instanceof SharedViewport ? slot.viewport : new SharedViewport(slot.needs);
  slot.viewport = shared;
  const { view, pointing } = shared;

  const scope = new Scope();
  tool.onDispose(() => scope.dispose());

  const helpers = new Group();
  tool.onActivate(() => {
    shared.helpers.add(helpers);
    return () => {
      helpers.removeFromParent();
      pointing.setMode(undefined);
    };
  });

  const brushes = new WeakMap<Mode, Brush>();
  scope.keepListed(shared.painters, {
    isActive: () => tool.isActive,
    paint(pen) {
      const brush = pointing.mode && brushes.get(pointing.mode);
      if (brush && pointing.pointer) drawBrushRing(pen, brush, pointing.pointer);
    },
  });

  return {
    helpers,
    up: view.up,
    snap: shared.gizmo.snap,
    aim: shared.aim,
    get scene() {
      return view.scene;
    },
    get camera() {
      return view.camera;
    },
    get gameCamera() {
      return view.gameCamera;
    },
    get pointer() {
      return pointing.pointer;
    },
    get isSnapping() {
      return shared.gizmo.isSnapping;
    },
    get mode() {
      return tool.isActive ? pointing.mode : undefined;
    },
    set mode(mode) {
      // A button in the inspector may start one while another tool is chosen.
      if (mode) tool.activate();
      pointing.setMode(mode);
    },
    add(kind, body) {
      shared.bodies.kinds.set(kind, body);
      scope.onDispose(() => shared.bodies.kinds.delete(kind));
    },
    brush(brush) {
      const mode = brushMode(view, brush);
      brushes.set(mode, brush);
      return mode;
    },
    draw: (paint, options) => scope.keepListed(shared.painters, { ...options, paint, isActive: () => tool.isActive }),
    lineOf: (item) => shared.bodies.kinds.get(item.kind)?.line?.(item),
    button(action) {
      const button = tool.button(action, 'icon');
      shared.toolButtons.element.append(button.element);
      scope.keepListed(shared.toolButtons.widgets, button);
      scope.onDispose(() => button.element.remove());
    },
    pick: (pointer) => pointing.pick(pointer),
    boundsOf: (item) => shared.bodies.boundsOf(item),
    pointerAt: (event) => view.pointerAt(event),
    project: (point) => view.project(point),
    groundAt: (ray, accepts) => shared.surfaces.groundAt(ray, accepts),
    footingOn: (ray, accepts) => shared.surfaces.footingOn(ray, accepts),
    raycast: (ray, accepts) => shared.surfaces.raycast(ray, accepts),
    frame: (box, direction) => shared.navigation.frame(box, direction),
    thumbnail: (object) => shared.thumbnails.request(object),
  };
}
