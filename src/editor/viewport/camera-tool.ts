import { defineTool, noFeature } from '../tools/tool';
import { viewportSlotOf } from '../tools/viewport-slot';
import { useViewport } from '.';

/** Gives a 3D game the editor's camera even when it uses no 3D tool. It has no panel. */
export const cameraTool = /* @__PURE__ */ defineTool({
  name: 'camera',
  label: 'Camera',
  feature: noFeature,
  kinds: [],
  start(tool) {
    const { renderer, gameView } = viewportSlotOf(tool).needs;
    const { scene, camera } = gameView();
    if (renderer && scene && camera) useViewport(tool);
  },
});
