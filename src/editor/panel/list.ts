import { el, setText } from '../dom';
import { RowSource } from '../tree/row-source';
import { type Filter, Tree } from '../tree/tree';
import { rowHeight } from '../tree/tree-row';
import { TreeView, type TreeViewNeeds } from '../tree/tree-view';
import type { Widget } from '../widget';
import { createSearch } from './search';
import type { ListOptions } from './types';

/** A list or tree in a panel, with a search box once it needs one. */
export function createList(needs: TreeViewNeeds, options: ListOptions): Widget {
  const { height = 8 } = options;
  const source = new RowSource(needs.redraw, options);
  const tree = new Tree(source);
  const view = new TreeView(needs, options);
  const search = createSearch(`Search ${options.label.toLowerCase()}`);
  const empty = el('p', 'note');
  const { scroller } = view;
  scroller.element.style.maxHeight = `${height * rowHeight}px`;

  let filter: Filter | undefined;
  search.element.addEventListener('input', () => {
    filter = search.element.value ? ({ words }) => search.matchesFolded(words) : undefined;
  });

  return {
    element: el('div', 'stack', search.element, scroller.element, empty),
    refresh() {
      const shown = tree.shown(filter);
      const hasMore = shown.length > height || shown.some((branch) => tree.isOpen(branch) === false);
      search.element.hidden = !filter && !hasMore && !search.element.matches(':focus');
      empty.hidden = shown.length > 0;
      setText(empty, filter ? 'Nothing matches.' : options.empty);
      view.show([tree], filter);
    },
    dispose: () => scroller.dispose(),
  };
}
