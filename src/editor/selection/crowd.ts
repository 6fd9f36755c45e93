import type { Document } from '../../document/types';
import type { Selection } from './selection';

const crowdSize = 100;

/** Whether so many things are selected that they should be read after each edit, click and key, and not every frame. */
export const isCrowd = ({ items }: Pick<Selection, 'items'>): boolean => items.length > crowdSize;

/** Whether so many things are being dragged that their outlines and fields should wait, to keep the drag smooth. */
export const isCrowdDragged = (document: Pick<Document, 'gestureId'>, selection: Pick<Selection, 'items'>): boolean =>
  document.gestureId !== undefined && isCrowd(selection);
