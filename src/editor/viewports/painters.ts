import { guard } from '../../plumbing/errors';
import type { Ink } from './ink';

/** What a tool draws over the game. */
export interface Painter<Pen> {
  paint(pen: Pen): void;
  /** Whether its tool is. */
  isActive(): boolean;
  readonly inEveryTool?: boolean;
  readonly inPlay?: boolean;
}

export function paintAll<Pen>(painters: readonly Painter<Pen>[], ink: Ink, pen: Pen): void {
  for (const { paint, isActive, inEveryTool } of painters) {
    ink.isAside = !isActive();
    if (inEveryTool || !ink.isAside) guard(() => paint(pen));
  }
  ink.isAside = false;
}
