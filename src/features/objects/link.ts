import { createLink } from '../../runtime/feature';
import type { ObjectsView } from './view';

export const objectsLink = /* @__PURE__ */ createLink<ObjectsView>();
