import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import type { Document } from '../../document/types';
import { guard } from '../../plumbing/errors';
import type { Emitter } from '../../plumbing/events';
import { Scope } from '../../plumbing/scope';
import type { PlayState } from '../../runtime/editor-host';
import { unlinkListenersOf } from '../../runtime/feature';
import type { Reports } from '../../runtime/reports';
import { el } from '../dom';
import type { Edits } from '../edits';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import type { Dialogs } from '../frame/dialogs';
import type { Menus } from '../frame/menus';
import type { Keymap } from '../input/keymap';
import type { Overlay } from '../overlay';
import type { Panel } from '../panel/types';
import { mayChangeAny } from '../permissions';
import type { Preferences } from '../preferences';
import type { Redraw } from '../redraw';
import type { Item, SharedSelection } from '../selection/selection';
import type { TimeSlicer } from '../time-slicer';
import type { Tool, ToolContext } from './tool';

/** A tool that has started, with what it has registered. */
export interface StartedTool {
  readonly tool: Tool;
  readonly scope: Scope;
  /** What it lays over the game's canvas. */
  readonly element: HTMLElement;
  readonly hasFeatureEnded?: () => boolean;
  readonly onActivate: (() => (() => void) | undefined)[];
  readonly onUpdate: ((seconds: number) => void)[];
  panel?(panel: Panel): void;
}

export interface ToolHostNeeds {
  readonly document: LayeredDocument;
  /** The one that features hold. Their links are kept by it. */
  readonly publicDocument: Document;
  readonly state: PlayState;
  readonly reports: Reports;
  readonly scope: Scope;
  readonly events: Emitter<EditorEvents>;
  readonly overlay: Overlay;
  readonly keymap: Keymap;
  readonly preferences: Preferences;
  readonly selection: SharedSelection;
  readonly edits: Edits;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
  readonly slicer: TimeSlicer;
  readonly dialogs: Dialogs;
  readonly menus: Menus;
}

/** Starts each tool once its feature is in use, and keeps one of them chosen. */
export class ToolHost {
  readonly #offered = new Map<Tool, (started: StartedTool) => ToolContext>();
  readonly #started = new Map<Tool, StartedTool>();
  readonly #activation = new Scope();
  #followed?: readonly Item[];
  chosen?: StartedTool;
  /** The chosen tool, while the editor is open. */
  active?: StartedTool;

  constructor(private readonly needs: ToolHostNeeds) {
    const { publicDocument, scope, events } = needs;
    events.on('select', () => this.#followSelection());
    scope.onDispose(() => {
      for (const started of this.#started.values()) started.scope.dispose();
    });
    scope.onDispose(() => this.#activation.dispose());
    scope.keepIn(unlinkListenersOf(publicDocument), () => {
      for (const started of this.#started.values()) if (started.hasFeatureEnded?.()) this.#stop(started);
    });
  }

  /** The tools that have a panel, in the order given. */
  get listed(): StartedTool[] {
    return [...this.#offered.keys()].flatMap((tool) => this.#started.get(tool) ?? []).filter(({ panel }) => panel);
  }

  /** Adds a tool to the end of the bar. It is given its context when it starts. */
  offer(tool: Tool, createContext: (started: StartedTool) => ToolContext): void {
    this.#offered.set(tool, createContext);
  }

  choose(next: StartedTool): void {
    const { preferences, document, edits, redraw } = this.needs;
    if (next === this.chosen) return;
    // A change of tool ends a drag, but not the edit that caused it by selecting something.
    if (!edits.isUnderWay) document.gesture?.cancel();
    this.chosen = next;
    preferences.set('tool', next.tool.name);
    this.activate();
    redraw.invalidate();
  }

  /** Whether the active tool edits a kind. */
  isActiveFor(kind: Kind): boolean {
    return this.active?.tool.kinds.includes(kind) ?? false;
  }

  /** Switches to the tool of what was selected last. */
  #followSelection(): void {
    const { items } = this.needs.selection;
    if (items === this.#followed) return;
    this.#followed = items;
    const kind = items.at(-1)?.kind;
    if (!kind || this.chosen?.tool.kinds.includes(kind)) return;
    const owner = this.listed.find(({ tool }) => tool.kinds.includes(kind));
    if (owner) this.choose(owner);
  }

  update(seconds: number): void {
    for (const [tool, createContext] of this.#offered) {
      if (!this.#started.has(tool)) this.#tryToStart(tool, createContext);
    }
    // The remembered tool may be one that has yet to start.
    if (this.needs.slicer.isBehind) return;
    if (!this.chosen) {
      const { listed } = this;
      const remembered = listed.find(({ tool }) => tool.name === this.needs.preferences.get('tool'));
      this.chosen = remembered ?? listed[0];
    }
    this.activate();
    for (const update of this.active?.onUpdate ?? []) guard(() => update(seconds));
  }

  /** Makes the chosen tool the active one, or none once the editor has closed. */
  activate(): void {
    const { state, reports, overlay, keymap, feedback } = this.needs;
    const next = state.isOpen ? this.chosen : undefined;
    if (next === this.active) return;
    this.#activation.dispose();
    this.active = next;
    if (!next) return;

    overlay.cover.append(next.element);
    this.#activation.onDispose(() => next.element.remove());
    for (const start of next.onActivate) {
      feedback.attempt(() => {
        const end = start();
        if (end) this.#activation.onDispose(end);
      });
    }
    const clashes = keymap.clashes().join(' ');
    reports.set('keys', clashes ? { message: `${clashes} Rebind one in editor.keys.` } : undefined);
  }

  #tryToStart(tool: Tool, createContext: (started: StartedTool) => ToolContext): void {
    const { document, publicDocument, feedback, redraw, slicer } = this.needs;
    const start = tool.find(publicDocument);
    const isOffered = (kind: Kind) => mayChangeAny(document, kind);
    if (!start || (tool.kinds.length > 0 && !tool.kinds.some(isOffered)) || !slicer.allowsStep()) return;
    const started: StartedTool = {
      tool,
      scope: new Scope(),
      element: el('div', 'layer'),
      hasFeatureEnded: tool.watch?.(publicDocument),
      onActivate: [],
      onUpdate: [],
    };
    this.#started.set(tool, started);
    feedback.attempt(() => start(createContext(started)));
    redraw.invalidate();
  }

  #stop(started: StartedTool): void {
    const { selection, document, dialogs, menus, redraw } = this.needs;
    this.#started.delete(started.tool);
    if (this.chosen === started) {
      document.gesture?.cancel();
      dialogs.close();
      menus.close();
      this.chosen = undefined;
      this.activate();
    }
    selection.forget(started.tool.kinds);
    started.scope.dispose();
    redraw.invalidate();
  }
}
