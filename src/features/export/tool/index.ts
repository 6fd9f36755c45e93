import { defineTool, type Tool } from 'midplay/editor/shell';

export const exportTool: Tool = /* @__PURE__ */ defineTool({
  name: 'export',
  label: 'Export',
  feature: { isUsed: () => false, find() {} },
  kinds: [],
  start() {},
});
