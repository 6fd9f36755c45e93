import type { Path } from '../../document/json';
import type { Kind } from '../../document/kind';
import type { Document, Gesture, Transaction } from '../../document/types';
import type { FeatureLink } from '../../runtime/feature';
import type { MidplayEvents } from '../../runtime/midplay-events';
import type { Originals } from '../changes/originals';
import type { Action, Command, Shortcut } from '../command';
import type { FileOpener, FilesOpener } from '../files/opening';
import type { Question } from '../frame/dialogs';
import type { Drawer } from '../frame/drawer';
import type { LostEditFinder } from '../lost/lost-edit';
import type { Magnification } from '../magnifier';
import type { Outline } from '../outliner/outline';
import type { Panel, Place } from '../panel/types';
import type { UseFinder } from '../references/uses';
import type { Selectable } from '../selection/selectable';
import type { Item, Selection } from '../selection/selection';
import type { LiveWidget } from '../widget';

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
  /** The canvas that the game gave to the editor. */
  readonly canvas: HTMLElement;
  /** The part of the window that the bar, the panels and the drawer leave free, in CSS pixels. */
  readonly freeArea: DOMRect;
  /** Whether the game has the input back, with the panel still up. Setting it does nothing while the editor is closed. */
  isPlaying: boolean;
  /** Goes up after every edit, click and key. Keep it beside a costly result, to tell when that may be out of date. */
  readonly revision: number;

  activate(): void;
  /**
   * Shows the game's picture moved and scaled, while `stage` stays where it was. Call it in each `onUpdate`, and
   * without a view when the tool stops being active.
   */
  magnify(view?: Magnification): void;
  /**
   * Describes the tool's own options and palette, each time that they are shown. A tool without a panel has no button
   * in the bar. If it calls no `inspector`, the controls of its panel that edit what is selected go to the inspector.
   */
  panel(build: (panel: Panel) => void): void;
  /**
   * Describes the inspector while things of a kind are selected, whichever tool is active. With `isDefault` it also
   * shows while this tool is chosen and nothing is selected.
   */
  inspector(kind: Kind, build: (panel: Panel) => void, options?: { readonly isDefault?: boolean }): void;
  /** Says how the outliner lists a kind, or with `rows` several in one tree. Without it, they are listed by name. */
  outline(kinds: Kind | readonly Kind[], outline: Outline): void;
  /** With `canPin`, it has a button that keeps it in every tool. */
  drawer(title: string, actions?: readonly Action[], options?: { readonly canPin?: boolean }): Drawer;
  /**
   * A line of advice at the foot of the screen while the tool is active, or `inEveryTool`, perhaps with a button. It
   * shows while editing, or else `inPlay`.
   */
  hint(
    text: () => string | false | undefined,
    options?: { readonly inEveryTool?: boolean; readonly inPlay?: boolean; readonly action?: Action },
  ): void;
  /** Adds CSS to the overlay. The theme's colours are `--accent`, `--text`, `--muted`, `--surface`, `--raised`, `--sunken`, `--line`, `--good`, `--warn` and `--bad`. */
  style(css: string): void;
  /** Puts a command in the list of commands, and while the tool is active, or `inEveryTool`, in the keymap and the right-click menu. Pass it to a panel for a button. */
  command(command: Command & { readonly inEveryTool?: boolean }): Command;
  /** A command of the editor's or of another tool, by its name, to list as a button. */
  findCommand(name: string): Command | undefined;
  /** Puts a button in the bar's level menu, whichever tool is active, for something that is done to the level. */
  levelAction(action: Action): void;
  /** Puts a held key in the keymap. Returns what tells whether it is down. */
  hold(shortcut: Shortcut): () => boolean;
  /** Whether X is down, which inverts every snap. */
  readonly invertsSnap: boolean;
  selectable<Value, Input>(kind: Kind<Value, Input>, how: NoInfer<Selectable<Value, Input>>): void;
  opens(opener: FileOpener | FilesOpener): void;
  /** What a click at an event's position would select in the 3D world, for a tool that takes the pointer from it. */
  pickInWorld(event: MouseEvent): Item | undefined;

  /** A button for a widget of the tool's own, which must refresh it. */
  button(action: Action, look?: 'icon' | 'text'): LiveWidget;
  /** The mark that says a field was set by the draft or a mod, and resets it. For a widget of the tool's own. */
  originMark(label: string, places: () => readonly Place[]): LiveWidget;
  /** Drops a small panel from an element or a place in the window, in place of any other menu. */
  openMenu(anchor: HTMLElement | DOMRect, label: string, build: (panel: Panel) => void): void;
  closeMenu(): void;

  /** Tells the editor of uses of a kind's records that no schema marks with `reference`, such as in the game's code. */
  uses(kind: Kind, find: UseFinder): void;
  /** How many uses a record has in the open level and in the game's code. It reads every record that could hold one. */
  countUses(item: Item): number;
  /** For a kind whose records wait for something of the game's: finds the edits that nothing takes any more. */
  lostEdits(find: LostEditFinder): void;
  /** For a sparse kind: lets the lists of changes say what its records replace. */
  originals(kind: Kind, originals: Originals): void;
  /** What the outliner and messages call a record. */
  titleOf(item: Item): string;
  /** Whether the game has a shared file, and this record isn't that file's. */
  isLevelOnly(item: Item): boolean;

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
  /** Lets the user choose files, or a folder of them, and hands each to whichever opener recognises it. */
  chooseFile(options?: { readonly folder?: boolean }): void;
  download(name: string, content: BlobPart): void;
  /** A copy of the game's canvas, taken as its next frame has been drawn. */
  photograph(): Promise<HTMLCanvasElement>;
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
