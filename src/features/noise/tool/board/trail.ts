import { el, icon, icons, setAttributes } from 'midplay/editor/widgets';
import type { GraphEditor } from '../graph-editor';

/** The graphs that were stepped through to the open one, each a way back. */
export function createTrail(editor: GraphEditor) {
  const element = setAttributes(el('nav', 'noise-trail'), { 'aria-label': 'Outer graphs' });
  let shown: string | undefined;
  return {
    element,
    update() {
      const { trail, open } = editor;
      const names = trail.map(({ graph }) => editor.find(graph)?.name ?? graph);
      const now = trail.length > 0 ? JSON.stringify([trail, names, open?.graph.name]) : '';
      if (now === shown) return;
      shown = now;
      element.hidden = trail.length === 0;
      const ways = trail.flatMap((use, depth) => {
        const button = el('button', 'label', names[depth] ?? '');
        button.addEventListener('click', () => editor.stepOut(use));
        return [setAttributes(button, { 'aria-label': `Back to ${names[depth]}` }), icon(icons.chevron)];
      });
      element.replaceChildren(...ways, el('b', 'label', open?.graph.name ?? ''));
    },
  };
}
