import { newId } from 'midplay';
import { el, isForComposing, setAttributes, setText } from 'midplay/editor/widgets';
import { nodeTypeNames, nodeTypes } from '../../graph/node-types';
import type { NodeTypeName } from '../../graph/nodes';
import type { GraphEditor } from '../graph-editor';
import type { Board } from './board';
import { card, portHeight, type Spot } from './layout';
import type { Inlet } from './wires';

/** The end of a wire that was dropped on empty space, which the new node takes. */
export type LooseEnd = { readonly from: string } | Inlet;

/** The searchable list of node types, which adds one where it was opened. */
export function createAddMenu(editor: GraphEditor, board: Board) {
  const search = setAttributes(el('input', 'search'), { placeholder: 'Search nodes', 'aria-label': 'Search nodes' });
  const list = setAttributes(el('section', 'types'), { role: 'menu' });
  const help = el('p', 'note');
  const element = el('div', 'noise-menu card', search, list, help);
  element.hidden = true;
  let candidate: { readonly spot: Spot; readonly end?: LooseEnd } = { spot: [0, 0] };
  let matches: NodeTypeName[] = [];
  let chosen = 0;

  function add(type: NodeTypeName) {
    const { spot, end } = candidate;
    const id = newId();
    const y = spot[1] - portHeight(0, 1);
    const x = spot[0] - (!end ? card.width / 2 : 'from' in end ? 0 : card.width);
    search.blur();
    const isAdded = editor.edit(`Add ${nodeTypes[type].label}`, (graph) => {
      graph.addFresh(id, type, [x, y]);
      if (!end) return;
      if (!('from' in end)) return graph.extend(id, end);
      graph.connect(end.from, { to: id, port: 0 });
      // Carrying on from the output moves it along, unless the new node would give 0 for want of other inputs.
      if (end.from === editor.open?.graph.output && nodeTypes[type].ports.length === 1) graph.output(id);
    });
    if (isAdded) editor.select([id]);
  }

  function choose(index: number) {
    chosen = Math.min(Math.max(index, 0), matches.length - 1);
    for (const [at, item] of [...list.children].entries()) setAttributes(item, { 'aria-current': at === chosen });
    const type = matches[chosen];
    setText(help, type ? nodeTypes[type].help : 'No node matches.');
  }

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/);
    const holds = (text: string) => words.every((word) => text.toLowerCase().includes(word));
    const rank = (type: NodeTypeName) => {
      const { label, family, help: about } = nodeTypes[type];
      if (label.toLowerCase().startsWith(search.value.toLowerCase())) return 0;
      return holds(`${label} ${type}`) ? 1 : holds(`${label} ${family} ${about}`) ? 2 : 3;
    };
    const fits = (type: NodeTypeName) =>
      !(candidate.end && 'from' in candidate.end) || nodeTypes[type].ports.length > 0;
    matches = nodeTypeNames.filter((type) => fits(type) && rank(type) < 3).sort((a, b) => rank(a) - rank(b));
    list.replaceChildren(
      ...matches.map((type, index) => {
        const { label, family } = nodeTypes[type];
        const item = setAttributes(el('div', 'choice', label), { role: 'menuitem', 'data-family': family });
        item.addEventListener('pointermove', () => choose(index));
        item.addEventListener('click', () => add(type));
        return item;
      }),
    );
    choose(0);
  }

  search.addEventListener('input', filter);
  search.addEventListener('blur', () => {
    element.hidden = true;
  });
  search.addEventListener('keydown', (event) => {
    if (isForComposing(event)) return;
    const type = matches[chosen];
    if (event.key === 'Enter' && type) add(type);
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') choose(chosen + (event.key === 'ArrowUp' ? -1 : 1));
    else return;
    event.preventDefault();
    list.children[chosen]?.scrollIntoView({ block: 'nearest' });
  });
  // The search keeps the focus, since losing it closes the menu.
  element.addEventListener('mousedown', (event) => event.target === search || event.preventDefault());

  return {
    element,
    open(spot: Spot, end?: LooseEnd) {
      if (editor.fixed) return editor.tool.notify(editor.fixed);
      candidate = { spot, end };
      const { x, y, zoom } = board.camera;
      element.style.setProperty('--x', `${x + spot[0] * zoom}px`);
      element.style.setProperty('--y', `${y + spot[1] * zoom}px`);
      element.hidden = false;
      search.value = '';
      filter();
      search.focus({ preventScroll: true });
    },
  };
}

export type AddMenu = ReturnType<typeof createAddMenu>;
