import type { UseFinder } from '../../../editor/references/uses';
import { gameGraphsLink } from '../link';

export const graphUsesInCode: UseFinder = (id, level) =>
  gameGraphsLink.find(level)?.().includes(id) ? [{ label: 'The game’s code' }] : [];
