import type { UseFinder } from 'midplay/editor/shell';
import { gameGraphsLink } from '../link';

/** Finds whether the game's own code binds a graph. A tool whose records use graphs passes it to `tool.uses`. */
export const graphUsesInCode: UseFinder = (id, level) =>
  gameGraphsLink.find(level)?.().includes(id) ? [{ label: 'The game’s code' }] : [];
