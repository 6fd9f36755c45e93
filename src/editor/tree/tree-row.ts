import { el, icon, setAttributes, setText } from '../dom';
import { icons } from '../icons';
import type { Selectables } from '../selection/selectables';
import type { Item, SharedSelection } from '../selection/selection';
import { type Branch, depthOf } from './branch';
import type { Line } from './lines';
import type { Filter, Heading, Tree } from './tree';

export const rowHeight = 24;

/** What the layers and the problems say of a record. */
export interface Marks {
  readonly isEdited?: boolean;
  /** The name of a mod that changes it. */
  readonly mod?: string;
  readonly fault?: string;
}

export interface TreeRowNeeds {
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  marksOf(item: Item): Marks;
}

export interface TreeRow {
  readonly element: HTMLElement;
  show(line: Line, index: number, filter?: Filter): void;
}

const dot = 'M8 5.4a2.6 2.6 0 1 0 .01 0';
const diamond = 'M8 4.4L11.6 8 8 11.6 4.4 8z';

function draw(part: HTMLElement, path: string | false | undefined, title?: string, isOn?: boolean): void {
  part.hidden = !path;
  setAttributes(part, { title, 'data-on': isOn || undefined });
  const drawn = part.querySelector('path');
  if (drawn && path) setAttributes(drawn, { d: path });
}

/** The elements of one line of a list. They are reused as it scrolls. */
export function createTreeRow({ selection, selectables, marksOf }: TreeRowNeeds): TreeRow {
  const symbol = (part: string) =>
    setAttributes(el('span', part, icon('')), { 'data-part': part, 'aria-hidden': true });
  const fold = symbol('fold');
  const picture = symbol('symbol');
  const warns = symbol('warns');
  const modded = symbol('modded');
  const edited = symbol('edited');
  const hide = symbol('hide');
  const lock = symbol('lock');
  const swatch = el('span', 'swatch');
  const label = el('span', 'label');
  const detail = el('span', 'detail');
  const element = el('div', 'row', fold, picture, swatch, label, detail, warns, modded, edited, hide, lock);

  function showHeading(tree: Tree, heading: Heading, filter?: Filter) {
    const count = (filter ? tree.shown(filter) : tree.source.roots()).length;
    const warning = heading.warning();
    setText(detail, count.toLocaleString('en'));
    draw(picture, heading.icon);
    draw(warns, warning && icons.problem, warning);
    for (const part of [swatch, modded, edited, hide, lock]) part.hidden = true;
    return { name: heading.label, depth: 0, isOpen: Boolean(filter) || heading.isOpen, states: [warning] };
  }

  function showBranch(tree: Tree, branch: Branch, filter?: Filter) {
    const { item } = branch;
    const look = branch.look();
    const isWhole = item.part === undefined;
    const { isEdited, mod, fault = look.warning } = isWhole ? marksOf(item) : {};
    const isHidden = selection.isHidden(item);
    const isLocked = selection.isLocked(item);
    const byMod = mod === undefined ? undefined : `Changed by the mod “${mod}”`;
    const unsaved = isEdited ? 'Edited, and not saved' : undefined;
    setText(detail, look.detail ?? '');
    swatch.hidden = !look.swatch;
    swatch.style.background = look.swatch ?? '';
    draw(picture, look.icon ?? (!look.swatch && (branch.icon ?? tree.heading?.icon)));
    draw(warns, fault && icons.problem, fault);
    draw(modded, byMod && diamond, byMod);
    draw(edited, unsaved && dot, unsaved);
    const canHide = isWhole && selectables.canHide(item);
    draw(hide, canHide && (isHidden ? icons.hidden : icons.shown), isHidden ? 'Show' : 'Hide', isHidden);
    draw(lock, isWhole && (isLocked ? icons.locked : icons.unlocked), isLocked ? 'Unlock' : 'Lock', isLocked);
    return {
      name: branch.label,
      depth: (tree.heading ? 1 : 0) + (filter ? 0 : depthOf(branch)),
      isOpen: filter ? undefined : tree.isOpen(branch),
      states: [look.detail, fault, byMod, unsaved, isHidden && 'Hidden', isLocked && 'Locked'],
    };
  }

  return {
    element,
    show({ tree, branch }, index, filter) {
      const shown = branch ? showBranch(tree, branch, filter) : tree.heading && showHeading(tree, tree.heading, filter);
      if (!shown) return;
      const { name, depth, isOpen, states } = shown;
      element.style.top = `${index * rowHeight}px`;
      element.style.paddingLeft = `${4 + Math.min(depth, 10) * 10}px`;
      setText(label, name);
      // A heading's count is a part of its name, and a thing's detail of its description.
      setAttributes(detail, { 'aria-hidden': Boolean(branch) });
      draw(fold, isOpen === undefined ? 'M0 0' : icons.chevron);
      setAttributes(element, {
        role: 'treeitem',
        title: name,
        'aria-description': states.filter(Boolean).join('. ') || undefined,
        'aria-level': depth + 1,
        'aria-selected': branch && selection.has(branch.item),
        'aria-expanded': isOpen,
        'data-heading': !branch || undefined,
        'data-hidden': (branch && selection.isHidden(branch.item)) || undefined,
      });
    },
  };
}

/** Which of a row's small buttons an event is on. */
export function partAt({ target }: Event): string | undefined {
  return (target instanceof Element && target.closest('[data-part]')?.getAttribute('data-part')) || undefined;
}
