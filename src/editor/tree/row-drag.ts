import { el, followDrag, setAttributes } from '../dom';
import type { Scroller } from './scroller';
import { rowHeight } from './tree-row';

export type Where = 'before' | 'after' | 'inside';

interface RowDrag {
  click(): void;
  over(index: number): void;
  drop(index: number, where: Where): void;
}

/** Follows a press on a row, and marks where a release would put it. */
export function dragRows(scroller: Scroller, press: PointerEvent, { click, over, drop }: RowDrag): void {
  const marker = el('div', 'drop-marker');
  const targetOf = (event: PointerEvent) => {
    const place = Math.min(Math.max(scroller.placeOf(event), 0), scroller.lines.length - 0.01);
    const where = place % 1 < 0.25 ? 'before' : place % 1 > 0.75 ? 'after' : 'inside';
    return { index: Math.floor(place), where } as const;
  };
  followDrag(scroller.sheet, press, {
    click,
    move(event) {
      const { index, where } = targetOf(event);
      over(index);
      marker.style.top = `${index * rowHeight}px`;
      scroller.sheet.append(setAttributes(marker, { 'data-where': where }));
      marker.scrollIntoView({ block: 'nearest' });
    },
    abort: () => marker.remove(),
    drop(event) {
      marker.remove();
      const { index, where } = targetOf(event);
      drop(index, where);
    },
  });
}
