import type { Vec3 } from '../document/schema';
import type { DocumentChange } from '../document/types';

/** What `midplay.on` hears. */
export type MidplayEvents = {
  open: undefined;
  close: undefined;
  change: DocumentChange;
  /** A level was loaded, by the game or from the overlay. */
  level: { readonly id: string };
  /** The game called `setView` with these. */
  view: View;
  /** `midplay.problems` may have changed. */
  problems: undefined;
  /** Something needs drawing. A game that renders on demand schedules a frame. */
  frame: undefined;
  /** "Play from here": the point aimed at, in world units, and the unit direction of the view. */
  play: { readonly point: Vec3; readonly direction: Vec3 };
};

/** What a game looks at. The root entry names no renderer, so these are plain objects to it. */
export interface View<Camera = object> {
  readonly scene?: object;
  readonly camera?: Camera;
}
