import { defineTool, noFeature } from '../tool';
import { sessionOf } from '../tool-host';
import { useViewport } from '.';

/** Gives a 3D game the editor's camera even when it uses no 3D tool. It has no panel. */
export const cameraTool = /* @__PURE__ */ defineTool({
  name: 'camera',
  label: 'Camera',
  feature: noFeature,
  kinds: [],
  start(tool) {
    const { host } = sessionOf(tool);
    if (host.options.renderer && host.view().scene && host.view().camera) useViewport(tool);
  },
});
