import { defineTool, type Tool } from 'midplay/editor/shell';
import { type Pen, useViewport } from 'midplay/editor/viewport';
import { physicsLink } from '../link';
import { type Line, linesOf } from './lines';
import { type Sight, Sights } from './sights';

const mostColliders = 400;

/** Draws what the physics engine has been given, over whichever tool is chosen. It has no panel. */
export const physicsTool: Tool = /* @__PURE__ */ defineTool({
  name: 'physics',
  label: 'Physics',
  feature: physicsLink,
  kinds: [],
  start(tool, physics) {
    const viewport = useViewport(tool);
    let sights: Sights | undefined;
    const toggle = tool.command({
      name: 'showColliders',
      label: 'Show colliders',
      hint: 'Green is solid, and amber is a volume',
      keys: 'Shift+KeyK',
      icon: 'M8 1.5l5.5 3v7l-5.5 3l-5.5-3v-7zM2.5 4.5l5.5 3l5.5-3M8 7.5v7M2.5 4.5l5.5 10l5.5-10',
      inEveryTool: true,
      pressed: () => sights !== undefined,
      run() {
        sights?.dispose();
        sights = sights ? undefined : new Sights(physics);
      },
    });
    viewport.button(toggle);
    const drawn = new WeakMap<readonly Sight[], Line[]>();
    function paint(pen: Pen): void {
      const seen = sights?.nearest(viewport.camera, mostColliders);
      if (!seen) return;
      const lines = drawn.get(seen) ?? linesOf(seen, viewport.camera);
      drawn.set(seen, lines);
      for (const { points, stroke } of lines) pen.line(points, stroke);
    }
    viewport.draw(paint, { inEveryTool: true });
    tool.onDispose(() => sights?.dispose());
  },
});
