import type { LayeredDocument } from '../document/document';
import type { Moddable } from '../document/moddable';
import type { Source } from '../document/read-json';
import type { Document, Problem } from '../document/types';
import type { ModList } from '../mods/mods';
import type { Emitter } from '../plumbing/events';
import type { Storage } from '../storage/storage';
import type { Store } from '../storage/store';
import type { MidplayEvents, View } from './midplay-events';
import type { Reports } from './reports';

export interface EditorOptions<Camera = object> extends View<Camera> {
  /** Called on first use: `() => import('midplay/editor')`, or a module of the game's own. */
  load(): Promise<{ default: Editor }>;
  /** A designer may change everything. A player may change only what is `moddable`. */
  readonly access: 'designer' | 'player';
  /** A three.js renderer. A game with no 3D passes `canvas` instead. */
  readonly renderer?: { readonly domElement: HTMLElement };
  readonly canvas?: HTMLElement;
  /** Turns on debug mode when the page's address has this in its query: `'debug'` for `?debug`. */
  readonly urlFlag?: string;
  /** With `false`, the game runs on when the editor opens. */
  readonly pause?: boolean;
  /**
   * Other keys for commands: `{ toggle: 'F2', undo: 'Mod+U' }`. `U` is the key that types that letter, and `KeyU`, or
   * any `event.code`, the key in that place. The help lists the commands' names. A held key takes a code, and so does
   * `toggle`, with no modifier. Null is no key.
   */
  readonly keys?: Readonly<Record<string, string | null>>;
  /** The page that a mod's link opens, for a game that runs in another site's frame. By default it is this page. */
  readonly linkAddress?: string;
  /** The levels that the overlay offers, by id: each file, or a function that fetches it. */
  readonly levels?: Readonly<Record<string, Source | (() => Source | Promise<Source>)>>;
}

/** Whether the editor is up, and what the game may do meanwhile. */
export interface PlayState {
  isOpen: boolean;
  /** The game has the input back, with the panel still up. */
  isPlaying: boolean;
  isPaused: boolean;
  /** The game's HUD should keep out of sight while the editor has the input. */
  hidesHud: boolean;
  /** The game runs for one frame when this reaches 1. Each `update` counts it down. */
  stepCountdown: number;
}

/** What the running Midplay hands its editor. It is no part of the public API. */
export interface EditorHost {
  readonly game: string;
  readonly options: EditorOptions;
  readonly canvas: HTMLElement;
  readonly document: LayeredDocument;
  /** What the game and its features hold as `document`. Tools get this one, since links are kept by its identity. */
  readonly publicDocument: Document;
  readonly moddable: Moddable | undefined;
  readonly storage: Storage;
  readonly store: Store;
  readonly mods: ModList;
  readonly reports: Reports;
  readonly events: Emitter<MidplayEvents>;
  readonly state: PlayState;
  view(): View;
  problems(): Problem[];
  loadLevel(level: Source): Promise<void>;
  close(): void;
}

/** What the Vite plugin's `midplay:file` event carries. */
export interface FileChange {
  readonly path: string;
}

/** For each dropped file or folder, its place on the disk, if it has one. */
export type DroppedEntries = readonly (FileSystemEntry | null)[];

/** A mounted editor. */
export interface EditorSession {
  readonly camera: object | undefined;
  /** Resolves once the editor can be used. */
  show(): Promise<void>;
  hide(): void;
  update(seconds: number): void;
  render(): void;
  /** Offers to open what was dropped on the page. */
  drop(files: readonly File[], entries: DroppedEntries): void;
  /** Takes a level file that has changed on disk. */
  takeFile(change: FileChange): void;
  dispose(): void;
}

/** What `createEditor` makes. Only Midplay itself calls into it. */
export interface Editor {
  readonly isEditor: true;
  /** @internal */
  mount(host: EditorHost): EditorSession;
  /** @internal Asks whether to install a mod, without opening. Without files, it is the one in the page's address. */
  offer(mods: ModList, files?: readonly File[], entries?: DroppedEntries): Promise<unknown>;
}
