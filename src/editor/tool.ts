import type { Json, Path } from '../document/json';
import type { Frozen, Kind } from '../document/kind';
import type { Vec3 } from '../document/schema';
import type { Document, Fields, Gesture, Transaction } from '../document/types';
import type { FeatureLink } from '../runtime/feature';
import type { MidplayEvents } from '../runtime/midplay-events';
import type { Action, Command, Shortcut } from './command';
import type { Panel } from './panel/types';
import type { UseFinder } from './references/uses';
import type { Item, Selection } from './selection';

/**
 * How a kind's records take part in the shared selection. With only a `noun`, they copy, paste, lock and delete, and
 * what their schema marks with `reference` is looked after.
 */
export interface Selectable<Value = unknown, Input = unknown> {
  /** What one is called, in lower case: "spawn point". */
  readonly noun: string;
  /** Why these can't be copied or deleted, if they can't. */
  fixed?(items: readonly Item[]): string | false | undefined;
  /** Whether a selected item is still there. By default, whether its record is. */
  exists?(item: Item): boolean;
  /** Takes a record out of the picture while the editor is open, or puts it back. Without it, nothing hides. */
  hide?(id: string, isHidden: boolean): void;
  /** The fields by which a copy differs from its original. All that is copied together is moved by the same `step`. */
  vary?(record: Frozen<Value>, step: Vec3): Fields<Input>;
  /** How far aside copies of these should go: 2 along x by default. The longest is taken, as often as it needs to be. */
  step?(records: readonly Frozen<Value>[]): Vec3;
  /** Whether copies of these may stand so far aside. By default, unless they would exactly cover others. */
  fits?(records: readonly Frozen<Value>[], step: Vec3): boolean;
  /** Fits copies, by id, in among their neighbours, and names them. `added` has the ids of every kind's copies. */
  settle?(tx: Transaction, copies: ReadonlyMap<string, Frozen<Value>>, added: ReadonlySet<string>): void;
  /** The records that these own, which go with them from one file to another. */
  owned?(items: readonly Item[]): readonly Item[];
  /** For parts of a record: these three replace the handling of whole records, unless the last two give undefined. */
  remove?(tx: Transaction, items: readonly Item[]): void;
  copy?(items: readonly Item[]): Json | undefined;
  /**
   * `content` comes from the system clipboard, so check it. `isAlone` is false if other kinds are pasted with it.
   * Returns what to select.
   */
  paste?(tx: Transaction, content: Json, clip: { readonly isAlone: boolean }): readonly Item[] | undefined;
}

/** Reads a dropped, opened or pasted file. */
export interface FileOpener {
  /** What it reads, for the message about a file that nothing reads: "gradients". */
  readonly reads: string;
  /** Tells by the content. Pasted text has the name "". */
  recognises(text: string, name: string): boolean;
  /** What it throws or rejects with is shown in the overlay. */
  open(text: string, name: string): unknown;
}

export interface Question<Answer extends string> {
  readonly title: string;
  readonly text?: string;
  /** Its buttons, beside Cancel. Enter gives the first. */
  readonly answers: readonly Answer[];
  /** Controls to fill in first. */
  form?(panel: Panel): void;
  /** Why the form can't be answered yet, if it can't. */
  check?(): string | false | undefined;
}

/** A wide view along the bottom, shown while its tool is active. */
export interface Drawer {
  readonly element: HTMLElement;
  isOpen: boolean;
  /** Slides the game's canvas up, so that its middle shows above the drawer, or puts it back. */
  lift(isLifted: boolean): void;
}

/** What a started tool is given. Everything that it registers ends with the editor, or when its feature is removed. */
export interface ToolContext {
  readonly document: Document;
  readonly selection: Selection;
  readonly access: 'designer' | 'player';
  /** Whether this is the chosen tool of an open editor. */
  readonly isActive: boolean;
  /**
   * A layer that covers the game's canvas exactly while the tool is active. It gets the pointer first: stop a
   * `pointerdown` to keep it from the 3D viewport.
   */
  readonly stage: HTMLElement;

  activate(): void;
  /** Describes the side panel, each time the tool becomes active. A tool without one has no button in the bar. */
  panel(build: (panel: Panel) => void): void;
  drawer(title: string, actions?: readonly Action[]): Drawer;
  /** A line of advice at the foot of the screen while the tool is active. */
  hint(text: () => string | false | undefined): void;
  /** Adds CSS to the overlay. The theme's colours are `--accent`, `--text`, `--muted`, `--surface`, `--raised`, `--sunken`, `--line`, `--good`, `--warn` and `--bad`. */
  style(css: string): void;
  /** Puts a command in the keymap and the help while the tool is active. Pass it to a panel for a button. */
  command(command: Command): Command;
  /** Puts a held key in the keymap. Returns what tells whether it is down. */
  hold(shortcut: Shortcut): () => boolean;
  /** Whether X is down, which inverts every snap. */
  readonly invertsSnap: boolean;
  selectable<Value, Input>(kind: Kind<Value, Input>, how: NoInfer<Selectable<Value, Input>>): void;
  opens(opener: FileOpener): void;
  /** Tells the editor of uses of a kind's records that no schema marks with `reference`, such as in the game's code. */
  uses(kind: Kind, find: UseFinder): void;

  /** The records of a kind that this user may change: all of them, for a designer. */
  ids(kind: Kind): readonly string[];
  /** Whether this user may change a record, or the field at a path in it. */
  mayChange(kind: Kind, id: string, path?: Path): boolean;
  /** Why this user can't add to a kind or delete from it, if they can't. */
  cannotAdd(kind: Kind): string | undefined;
  /** Like `document.edit`, but a refusal is shown in the overlay. Returns whether the edit was made. */
  edit(label: string, change: (tx: Transaction) => void): boolean;
  /** Like `document.begin`, but a refused preview is shown in the overlay. Escape cancels it. */
  begin(label: string): Gesture;

  notify(message: string, tone?: 'note' | 'error'): void;
  /** Resolves to the answer, or to undefined when cancelled. */
  ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined>;
  /** Lets the user choose a file, and hands it to whichever opener recognises it. */
  chooseFile(): void;
  download(name: string, content: BlobPart): void;
  /** Redraws the overlay and the game after a change that no click, key or edit caused. */
  refresh(): void;

  /** Runs whenever the tool becomes active. It may return what to run when that ends. */
  onActivate(start: () => (() => void) | undefined): void;
  /** Runs while the tool is active: in every `midplay.update`, and with 0 seconds after every edit, click or key. */
  onUpdate(update: (seconds: number) => void): void;
  /** The same as `midplay.on`, for as long as the tool lasts. */
  on<Name extends keyof MidplayEvents>(name: Name, listener: (event: MidplayEvents[Name]) => void): void;
  onDispose(cleanUp: () => void): void;
}

export interface ToolOptions<Api> {
  readonly name: string;
  readonly label: string;
  /** An SVG path on a 16 × 16 grid, drawn as a stroke. */
  readonly icon?: string;
  /** The factory that `defineFeature` made. The tool starts once the game uses that feature. */
  readonly feature: FeatureLink<Api>;
  /** What it edits. A player sees the tool only if one of these is moddable. */
  readonly kinds: readonly Kind[];
  start(tool: ToolContext, api: Api): void;
}

/** What `createEditor` takes. */
export interface Tool extends Omit<ToolOptions<unknown>, 'feature' | 'start'> {
  /** What starts the tool, once its feature is in use. */
  find(document: Document): ((tool: ToolContext) => void) | undefined;
  /** @internal Returns what tells whether the feature that is running now has ended. */
  watch?(document: Document): () => boolean;
}

/** For a tool that every game has. */
export const noFeature: FeatureLink<void> = { isUsed: () => true, find() {} };

/** Describes a tool, for `createEditor`. */
export function defineTool<Api>(options: ToolOptions<Api>): Tool;
// A feature in use gives undefined only if that is what it returned.
export function defineTool({ feature, start, ...tool }: ToolOptions<unknown>): Tool {
  return {
    ...tool,
    find: (document) => (feature.isUsed(document) ? (context) => start(context, feature.find(document)) : undefined),
    watch(document) {
      const api = feature.find(document);
      return () => !feature.isUsed(document) || feature.find(document) !== api;
    },
  };
}
