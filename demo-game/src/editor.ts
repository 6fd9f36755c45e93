import { tools } from 'midplay/editor';
import { createEditor, defineTool } from 'midplay/editor/shell';
import { objects } from 'midplay/objects';
import { editorState } from './first-visit';

/** A tool with no panel, through which the first visit's hints see the selection. */
const guide = defineTool({
  name: 'guide',
  label: 'Guide',
  feature: objects,
  kinds: [],
  start({ selection }) {
    editorState.selection = selection;
  },
});

export default createEditor([...tools, guide]);
