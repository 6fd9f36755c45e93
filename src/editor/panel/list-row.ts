import { el, icon, setAttributes, setText } from '../dom';
import { icons } from '../icons';
import type { Selectables } from '../selection/selectables';
import type { SharedSelection } from '../selection/selection';
import type { Line } from './tree';

export const rowHeight = 24;

export interface ListRowNeeds {
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
}

/** The elements of one line of a list. They are reused as it scrolls. */
export function createListRow({ selection, selectables }: ListRowNeeds) {
  const symbol = (part: string) => setAttributes(el('span', part, icon('')), { 'data-part': part });
  const fold = symbol('fold');
  const picture = symbol('symbol');
  const warning = symbol('warns');
  const hide = symbol('hide');
  const lock = symbol('lock');
  const swatch = el('span', 'swatch');
  const label = el('span', 'label');
  const detail = el('span', 'detail');
  const element = el('div', 'row', fold, picture, swatch, label, detail, warning, hide, lock);

  function draw(part: HTMLElement, path: string | false | undefined, title?: string, isOn?: boolean) {
    part.hidden = !path;
    setAttributes(part, { title, 'data-on': isOn || undefined });
    part.querySelector('path')?.setAttribute('d', path || '');
  }

  return {
    element,
    label,
    show({ row, depth, isOpen }: Line, index: number, isTree: boolean) {
      const { item } = row;
      const isHidden = selection.isHidden(item);
      const isLocked = selection.isLocked(item);
      const isWhole = item.part === undefined;
      element.style.top = `${index * rowHeight}px`;
      element.style.paddingLeft = `${6 + depth * 12}px`;
      setAttributes(element, {
        role: 'treeitem',
        title: row.label,
        'aria-label': row.label,
        'aria-level': depth + 1,
        'aria-selected': selection.has(item),
        'aria-expanded': isOpen,
        'data-index': index,
      });
      setText(label, row.label);
      setText(detail, row.detail ?? '');
      swatch.hidden = !row.swatch;
      swatch.style.background = row.swatch ?? '';
      draw(fold, isTree && (isOpen === undefined ? 'M0 0' : icons.chevron));
      draw(picture, row.icon);
      draw(warning, row.warning && icons.problem, row.warning);
      const canHide = isWhole && selectables.canHide(item);
      draw(hide, canHide && (isHidden ? icons.hidden : icons.shown), isHidden ? 'Show' : 'Hide', isHidden);
      draw(lock, isWhole && (isLocked ? icons.locked : icons.unlocked), isLocked ? 'Unlock' : 'Lock', isLocked);
    },
  };
}
