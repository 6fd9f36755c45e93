import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import type { Document } from '../../document/types';
import type { Emitter } from '../../plumbing/events';
import type { Scope } from '../../plumbing/scope';
import type { EditorOptions, PlayState } from '../../runtime/editor-host';
import type { MidplayEvents, View } from '../../runtime/midplay-events';
import type { Reports } from '../../runtime/reports';
import type { CreateButton } from '../button';
import type { Clipboard } from '../copies/clipboard';
import type { Edits } from '../edits';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import type { Menus } from '../frame/menus';
import type { Hint } from '../frame/messages';
import type { Keymap } from '../input/keymap';
import type { Overlay } from '../overlay';
import type { Preferences } from '../preferences';
import type { Redraw } from '../redraw';
import type { Item, SharedSelection } from '../selection/selection';
import type { TimeSlicer } from '../time-slicer';
import type { ToolContext } from './tool';
import type { ToolHost } from './tool-host';

/** What the 3D viewport is handed by the editor that it joins. */
export interface ViewportNeeds {
  /** The game's id. */
  readonly game: string;
  readonly document: LayeredDocument;
  readonly publicDocument: Document;
  readonly state: PlayState;
  readonly gameEvents: Emitter<MidplayEvents>;
  readonly reports: Reports;
  readonly scope: Scope;
  readonly events: Emitter<EditorEvents>;
  readonly overlay: Overlay;
  readonly keymap: Keymap;
  readonly preferences: Preferences;
  readonly selection: SharedSelection;
  readonly clipboard: Clipboard;
  readonly toolHost: ToolHost;
  readonly edits: Edits;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
  readonly slicer: TimeSlicer;
  readonly createButton: CreateButton;
  readonly menus: Menus;
  readonly canvas: HTMLElement;
  readonly renderer: EditorOptions['renderer'];
  readonly hints: Hint[];
  /** The scene and the camera that the game has now. */
  gameView(): View;
  invertsSnap(): boolean;
  close(): void;
}

/** What the rest of the editor asks of the viewport. */
export interface MountedViewport {
  /** The editor's own camera, while the game should render with it. */
  readonly camera: object | undefined;
  /** What a click at an event's position would select. */
  pick(event: MouseEvent): Item | undefined;
  /** Whether a kind's things stand in the 3D world. */
  holds(kind: Kind): boolean;
}

/** The viewport needs three.js and the shell mustn't, so the shell leaves a slot that the first 3D tool fills. */
export interface ViewportSlot {
  readonly needs: ViewportNeeds;
  viewport?: MountedViewport;
}

const slots = new WeakMap<ToolContext, ViewportSlot>();

export function lendViewportSlot(tool: ToolContext, slot: ViewportSlot): void {
  slots.set(tool, slot);
}

export function viewportSlotOf(tool: ToolContext): ViewportSlot {
  const slot = slots.get(tool);
  if (!slot) throw new Error('Pass the context that the tool’s `start` was given.');
  return slot;
}
