import type { Document } from '../../document/types';
import { titleOf } from '../references/links';
import type { Selection } from '../selection/selection';
import type { ListOptions, Place, Row } from './types';

/**
 * A tool may list all its controls in one panel. That is then built twice: the inspector shows those that edit what is
 * selected, and the tool's own card shows the rest.
 */
export type Share = 'selected' | 'unselected';

/** Whether a control that edits these places belongs to a share. */
export function isInShare(share: Share, selection: Selection, [place]: readonly Place[] = []): boolean {
  const isSelected = place !== undefined && selection.ids(place.kind).includes(place.id);
  return isSelected === (share === 'selected');
}

/** Whether a list would only repeat the outliner: every record of one kind, each by its name and no more. */
export function repeatsOutliner(document: Document, { rows, move }: ListOptions): boolean {
  const all = rows();
  const kind = all[0]?.item.kind;
  const isPlain = ({ item, label, detail, swatch, warning, children }: Row) =>
    item.kind === kind && label === titleOf(document, item) && !detail && !swatch && !warning && !children?.length;
  return kind !== undefined && !move && all.length === document.ids(kind).length && all.every(isPlain);
}
