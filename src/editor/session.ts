import type { Path } from '../document/json';
import type { Kind } from '../document/kind';
import { allows, moddableNames } from '../document/moddable';
import type { Gesture, Transaction } from '../document/types';
import { describeError } from '../mods/names';
import { guard } from '../plumbing/errors';
import { createEmitter } from '../plumbing/events';
import { Scope } from '../plumbing/scope';
import type { EditorHost, EditorSession, FileChange } from '../runtime/editor-host';
import { Arranger } from './arranger';
import type { Originals } from './changes/wording';
import type { Action, Command } from './command';
import { el } from './dom';
import { Opening } from './files/opening';
import { Saving } from './files/saving';
import { createBar } from './frame/bar';
import { Dialogs } from './frame/dialogs';
import { createDock } from './frame/dock';
import { Menus } from './frame/menus';
import { Messages } from './frame/messages';
import { routeInput } from './input';
import { Keymap } from './keymap';
import { modsTool } from './mods/tool';
import { Overlay } from './overlay';
import { Preferences } from './preferences';
import { SharedSelection } from './selection';
import { styles } from './styles';
import type { Tool } from './tool';
import { ToolHost } from './tool-host';
import type { Widget } from './widget';

type SessionEvents = {
  /** Once a frame, with its length in seconds. */
  frame: number;
  render: undefined;
  /** The editor took the input, or gave it back. */
  capture: boolean;
  /** Someone wants to see what is selected. */
  reveal: undefined;
};

/** One mounted editor. It joins the parts, and is how they reach each other. */
export class Session implements EditorSession {
  readonly scope = new Scope();
  readonly events = createEmitter<SessionEvents>();
  readonly preferences = new Preferences();
  /** Which sections are open, by title. */
  readonly folds = new Map<string, boolean>();
  /** For kinds that hold differences from the game's own things: what those things are called, and what they had. */
  readonly originals = new Map<Kind, Originals>();
  /** The commands whose keys aren't handed to the game during play. */
  readonly worksInPlay = new Set<Command>();
  /** The part of the screen that the bar and the panel leave free. */
  readonly workspace = el('div', 'workspace');
  readonly document;
  readonly overlay;
  readonly keymap;
  readonly invertsSnap;
  readonly selection;
  readonly messages;
  readonly dialogs;
  readonly menus;
  readonly opening;
  readonly saving;
  readonly arranger;
  readonly tools;
  readonly #widgets: Widget[] = [];
  /** Set by the viewport while it has a camera of its own. */
  camera: object | undefined;
  /** Goes up after anything that may change a list. */
  revision = 0;
  frame = 0;
  #isRefreshDue = false;
  #awaitsViews = false;

  constructor(
    readonly host: EditorHost,
    tools: readonly Tool[],
  ) {
    this.document = host.document;
    this.overlay = new Overlay(host.canvas, this.scope);
    this.overlay.addStyle(styles);
    this.keymap = new Keymap(host.options.keys);
    this.selection = new SharedSelection(() => {
      this.tools.followSelection();
      this.invalidate();
    });
    this.tools = new ToolHost(this, host.moddable ? [...tools, modsTool] : tools);
    this.dialogs = new Dialogs(this);
    this.menus = new Menus(this);
    this.messages = new Messages(this);
    this.opening = new Opening(this);
    this.saving = new Saving(this);
    this.mount(createBar(this));
    this.overlay.root.append(this.workspace);
    for (const widget of [createDock(this), this.menus, this.dialogs]) this.mount(widget);
    this.mount(this.messages, this.workspace);
    this.arranger = new Arranger(this);
    this.invertsSnap = this.keymap.hold(
      { name: 'invertSnap', label: 'Invert snapping, while held', keys: 'KeyX' },
      { label: 'Selection' },
    );

    routeInput(this);
    for (const name of ['pointerdown', 'pointerup', 'click', 'input', 'focusout', 'keydown', 'keyup'] as const) {
      this.scope.listen(this.overlay.root, name, () => this.invalidate());
    }
    this.scope.onDispose(host.events.on('change', () => this.invalidate()));
    this.scope.onDispose(host.events.on('problems', () => this.invalidate()));
    this.scope.onDispose(this.document.events.on('draft', () => this.invalidate()));
    const overtaken = 'Some of that has since been changed in another tab or on disk, and stays as it is.';
    this.scope.onDispose(this.document.events.on('overtaken', () => this.messages.notify(overtaken)));
    this.scope.onDispose(host.events.on('level', () => this.selection.reset()));
  }

  mount(widget: Widget, parent: HTMLElement = this.overlay.root, scope = this.scope): void {
    parent.append(widget.element);
    scope.keepListed(this.#widgets, widget);
    scope.onDispose(() => {
      widget.dispose?.();
      widget.element.remove();
    });
  }

  /** Adds one of the editor's own commands, under a heading of the help. */
  command(command: Command, heading: string): Command {
    return this.keymap.add(command, { label: heading });
  }

  show(): void {
    this.setPlaying(false);
    this.#refresh(0);
  }

  hide(): void {
    this.dialogs.close();
    this.menus.close();
    this.#setMode('closed');
    this.tools.activate();
    this.arranger.refresh();
  }

  /** Hands the input to the game with the panel still up, or takes it back. */
  setPlaying(isPlaying: boolean): void {
    const { state, options } = this.host;
    if (isPlaying !== state.isPlaying) state.isPaused = !isPlaying && (options.pause ?? true);
    state.isPlaying = isPlaying;
    this.#setMode(isPlaying ? 'playing' : 'editing');
    this.invalidate();
  }

  update(seconds: number): void {
    this.frame++;
    // The features have caught up with the last edit only now.
    if (this.#awaitsViews) this.revision++;
    this.#awaitsViews = false;
    this.events.emit('frame', seconds);
    this.#refresh(seconds);
  }

  render(): void {
    this.events.emit('render', undefined);
  }

  drop(file: File): void {
    this.attempt(() => this.opening.openFile(file));
  }

  takeFile({ path }: FileChange): void {
    this.saving.refresh([path]);
  }

  dispose(): void {
    this.scope.dispose();
    this.events.clear();
  }

  /** Redraws the overlay once the event at hand has been dealt with, and asks the game for a frame. */
  invalidate(): void {
    this.revision++;
    this.#awaitsViews = true;
    if (this.#isRefreshDue || !this.host.state.isOpen) return;
    this.#isRefreshDue = true;
    queueMicrotask(() => {
      if (this.host.state.isOpen) this.#refresh(0);
      this.#isRefreshDue = false;
      this.host.events.emit('frame', undefined);
    });
  }

  run(action: Action): void {
    const reason = action.disabled?.();
    if (reason) this.messages.notify(reason);
    else this.attempt(() => action.run());
  }

  /** Shows in the overlay what `job` throws or rejects with. Returns whether it got by without throwing. */
  attempt(job: () => unknown): boolean {
    const complain = (error: unknown) => this.messages.notify(describeError(this.host.mods, error), 'error');
    try {
      const result = job();
      if (result instanceof Promise) result.catch(complain).finally(() => this.invalidate());
      return true;
    } catch (error) {
      // A refusal is a plain Error. Anything else is a fault, which a developer will want the stack of.
      if (!(error instanceof Error) || error.name !== 'Error') console.error(error);
      complain(error);
      return false;
    }
  }

  edit(label: string, change: (tx: Transaction) => void): boolean {
    return this.attempt(() => this.document.edit(label, change));
  }

  begin(label: string): Gesture {
    const gesture = this.document.begin(label);
    return { ...gesture, preview: (change) => void this.attempt(() => gesture.preview(change)) };
  }

  mayChange(kind: Kind, id: string, path: Path = ['']): boolean {
    return allows(this.document.limit ?? true, kind, id, path);
  }

  cannotAdd({ name }: Kind): string | undefined {
    const isFree = moddableNames(this.document.limit ?? true, name) === true;
    return isFree ? undefined : 'This game doesn’t let players add or delete these.';
  }

  #setMode(mode: 'closed' | 'editing' | 'playing'): void {
    this.document.gesture?.cancel();
    this.keymap.release();
    this.overlay.setMode(mode);
    this.events.emit('capture', mode === 'editing');
  }

  #refresh(seconds: number): void {
    this.overlay.fitStage();
    this.arranger.refresh();
    this.tools.update(seconds);
    for (const widget of this.#widgets) guard(() => widget.refresh?.());
  }
}
