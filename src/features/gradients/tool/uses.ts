import type { UseFinder } from 'midplay/editor/shell';
import { gameBindingsLink } from '../link';

/** Finds whether the game's own code binds a gradient. A tool whose records use gradients passes it to `tool.uses`. */
export const gradientUsesInCode: UseFinder = (id, level) =>
  gameBindingsLink.find(level)?.().includes(id) ? [{ label: 'The game’s code' }] : [];
