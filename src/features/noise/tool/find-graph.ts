import type { Document } from 'midplay';
import type { FindGraph } from '../graph/nesting';
import { noiseKind } from '../kind';

export const graphsOf =
  (document: Document): FindGraph =>
  (id) =>
    document.get(noiseKind, id);
