import { defineTool, type Tool } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { physicsLink } from '../link';
import { paintColliders } from './paint';
import { Sights } from './sights';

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
    viewport.draw((pen) => sights && paintColliders(pen, sights, viewport.camera), { inEveryTool: true });
    tool.onDispose(() => sights?.dispose());
  },
});
