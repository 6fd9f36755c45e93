import { createLink } from 'midplay';
import type { ObjectsView } from './view';

export const objectsLink = /* @__PURE__ */ createLink<ObjectsView>();
