import type { FeatureLink } from 'midplay';
import { defineTool, type Tool } from 'midplay/editor/shell';
import { exportListersLink } from 'midplay/scene';
import { surveyWorld } from 'midplay/world';
import { type Request, saveGlb } from './save-glb';

const icon = 'M7 14.5L2 12V5l5-2.5L12 5v2M2 5l5 2.5L12 5M7 7.5v7M9.5 11.5h5M12.5 9.5l2 2l-2 2';

const anythingToExport: FeatureLink<void> = {
  isUsed: (document) => exportListersLink.isUsed(document) || surveyWorld(document) !== undefined,
  find() {},
};

/** "Export GLB", for the level and for the selection. It has no panel, and players don't get it. */
export const exportTool: Tool = /* @__PURE__ */ defineTool({
  name: 'export',
  label: 'Export',
  feature: anythingToExport,
  kinds: [],
  start(tool) {
    if (tool.access !== 'designer') return;
    let isBusy = false;
    const busy = () => isBusy && 'An export is under way.';
    async function run(request: Request): Promise<void> {
      isBusy = true;
      await saveGlb(tool, request).finally(() => {
        isBusy = false;
      });
    }

    const level = tool.command({
      name: 'exportGlb',
      label: 'Export GLB',
      hint: 'Download all that is placed, for Blender or another engine',
      icon,
      inEveryTool: true,
      disabled: busy,
      run: () => run({}),
    });
    const selection = tool.command({
      name: 'exportSelectionGlb',
      label: 'Export selection as GLB',
      hint: 'Download what is selected, with all that is under it',
      icon,
      inEveryTool: true,
      disabled: () => busy() || (tool.selection.items.length === 0 && 'Select something to export first.'),
      run: () => run({ selection: tool.selection.items }),
    });
    tool.levelAction(level);
    tool.levelAction(selection);
    tool.levelAction({
      label: 'Export GLB with instancing',
      hint: 'Smaller and quicker for big scatters, but only for programs that read EXT_mesh_gpu_instancing',
      icon,
      disabled: busy,
      run: () => run({ instancing: true }),
    });
  },
});
