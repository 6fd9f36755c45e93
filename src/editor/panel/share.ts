import type { Selection } from '../selection/selection';
import type { Place } from './types';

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
