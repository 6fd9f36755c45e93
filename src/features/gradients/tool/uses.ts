import type { UseFinder } from '../../../editor/references/uses';
import { gameBindingsLink } from '../link';

export const gradientUsesInCode: UseFinder = (id, level) =>
  gameBindingsLink.find(level)?.().includes(id) ? [{ label: 'The game’s code' }] : [];
