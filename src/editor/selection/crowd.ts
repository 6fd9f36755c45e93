import type { Document } from '../../document/types';
import type { Selection } from './selection';

const crowdSize = 100;

/** Whether so many things are being dragged that their outlines and fields should wait, to keep the drag smooth. */
export const isCrowdDragged = (document: Pick<Document, 'gestureId'>, { items }: Pick<Selection, 'items'>): boolean =>
  document.gestureId !== undefined && items.length > crowdSize;
