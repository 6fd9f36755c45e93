import { isEqual, isList } from '../../document/json';
import { setAttributes } from '../dom';

/** For each of a control's fields (a vector has one an axis), whether the things that it edits differ there. */
export function mixedAmong(values: readonly unknown[]): boolean[] {
  const [first, ...others] = values.filter((value) => value !== undefined);
  if (!isList(first)) return [others.some((other) => !isEqual(other, first))];
  return first.map((part, axis) => others.some((other) => isList(other) && other[axis] !== part));
}

/** Shows a dash in place of each value that isn't the same for all. Tweakpane has no such state. */
export function showMixed(row: HTMLElement, fields: readonly Element[], mixed: readonly boolean[]): void {
  setAttributes(row, { 'data-mixed': mixed.includes(true) || undefined });
  if (mixed[0]) for (const radio of row.querySelectorAll<HTMLInputElement>('[type=radio]')) radio.checked = false;
  for (const [index, isMixed] of mixed.entries()) {
    const field = fields[index];
    if (field instanceof HTMLSelectElement && isMixed) field.selectedIndex = -1;
    if (!(field instanceof HTMLInputElement)) continue;
    // Unchecked, so that a click ticks them all.
    if (field.type === 'checkbox') Object.assign(field, { indeterminate: isMixed }, isMixed && { checked: false });
    else if (isMixed) Object.assign(field, { value: '', placeholder: mixed.length > 1 ? '—' : 'Mixed' });
  }
}
