import { moddableNames } from '../document/moddable';
import type { Transaction } from '../document/types';
import { guard } from '../plumbing/errors';
import { Scope } from '../plumbing/scope';
import { unlinkListenersOf } from '../runtime/feature';
import { el } from './dom';
import { download } from './files/download';
import { createDrawer } from './frame/drawer';
import type { KeyGroup } from './keymap';
import type { Panel } from './panel/types';
import { declareUses } from './references/uses';
import type { Item } from './selection';
import type { Session } from './session';
import type { Tool, ToolContext } from './tool';

/** A tool that has started, with what it has registered. */
export interface StartedTool {
  readonly tool: Tool;
  readonly scope: Scope;
  readonly stage: HTMLElement;
  readonly hasFeatureEnded?: () => boolean;
  readonly onActivate: (() => (() => void) | undefined)[];
  readonly onUpdate: ((seconds: number) => void)[];
  panel?(panel: Panel): void;
  /** What was selected when the tool was last left. */
  selected: readonly Item[];
}

const sessions = new WeakMap<ToolContext, Session>();

/** The editor behind a tool's context, for the parts of it that ship as entries of their own. */
export function sessionOf(tool: ToolContext): Session {
  const session = sessions.get(tool);
  if (!session) throw new Error('Pass the context that the tool’s `start` was given.');
  return session;
}

/** Starts each tool once its feature is in use, and keeps one of them chosen. */
export class ToolHost {
  readonly #started = new Map<Tool, StartedTool>();
  readonly #activation = new Scope();
  #isInEdit = false;
  chosen?: StartedTool;
  /** The chosen tool, while the editor is open. */
  active?: StartedTool;

  constructor(
    private readonly session: Session,
    private readonly tools: readonly Tool[],
  ) {
    session.scope.onDispose(() => {
      for (const started of this.#started.values()) started.scope.dispose();
    });
    session.scope.onDispose(() => this.#activation.dispose());
    session.scope.keepIn(unlinkListenersOf(session.host.publicDocument), () => {
      for (const started of this.#started.values()) if (started.hasFeatureEnded?.()) this.#stop(started);
    });
  }

  /** The tools that have a panel, in the order given. */
  get listed(): StartedTool[] {
    return this.tools.flatMap((tool) => this.#started.get(tool) ?? []).filter(({ panel }) => panel);
  }

  choose(next: StartedTool): void {
    const { selection, preferences, document } = this.session;
    const last = this.chosen;
    if (next === last) return;
    if (!this.#isInEdit) document.gesture?.cancel();
    this.chosen = next;
    preferences.set('tool', next.tool.name);
    const isTheirs = selection.items.some(({ kind }) => next.tool.kinds.includes(kind));
    if (last) last.selected = isTheirs ? [] : selection.items;
    if (!isTheirs) selection.set(next.selected);
    this.activate();
    this.session.invalidate();
  }

  /** An edit that may open another tool on its way, as by selecting. That would end a drag, but mustn't end this. */
  edit(label: string, change: (tx: Transaction) => void): boolean {
    return this.session.edit(label, (tx) => {
      this.#isInEdit = true;
      try {
        change(tx);
      } finally {
        this.#isInEdit = false;
      }
    });
  }

  /** Switches to the tool of what was selected last. */
  followSelection(): void {
    const kind = this.session.selection.items.at(-1)?.kind;
    if (!kind || this.chosen?.tool.kinds.includes(kind)) return;
    const owner = this.listed.find(({ tool }) => tool.kinds.includes(kind));
    if (owner) this.choose(owner);
  }

  update(seconds: number): void {
    for (const tool of this.tools) if (!this.#started.has(tool)) this.#tryToStart(tool);
    if (!this.chosen) {
      const { listed } = this;
      const remembered = listed.find(({ tool }) => tool.name === this.session.preferences.get('tool'));
      this.chosen = remembered ?? listed[0];
    }
    this.activate();
    for (const update of this.active?.onUpdate ?? []) guard(() => update(seconds));
  }

  /** Makes the chosen tool the active one, or none once the editor has closed. */
  activate(): void {
    const { host, overlay, keymap } = this.session;
    const next = host.state.isOpen ? this.chosen : undefined;
    if (next === this.active) return;
    this.#activation.dispose();
    this.active = next;
    if (!next) return;

    overlay.stage.append(next.stage);
    this.#activation.onDispose(() => next.stage.remove());
    for (const start of next.onActivate) {
      this.session.attempt(() => {
        const end = start();
        if (end) this.#activation.onDispose(end);
      });
    }
    const clashes = keymap.clashes().join(' ');
    host.reports.set('keys', clashes ? { message: `${clashes} Rebind one in editor.keys.` } : undefined);
  }

  #tryToStart(tool: Tool): void {
    const { document } = this.session;
    const start = tool.find(this.session.host.publicDocument);
    const isOffered = ({ name }: { name: string }) => {
      const names = moddableNames(document.limit ?? true, name);
      return names === true || names.length > 0;
    };
    if (!start || (tool.kinds.length > 0 && !tool.kinds.some(isOffered))) return;
    const started: StartedTool = {
      tool,
      scope: new Scope(),
      stage: el('div', 'layer'),
      hasFeatureEnded: tool.watch?.(this.session.host.publicDocument),
      onActivate: [],
      onUpdate: [],
      selected: [],
    };
    this.#started.set(tool, started);
    this.session.attempt(() => start(this.#contextFor(started)));
  }

  #stop(started: StartedTool): void {
    const { selection, document, dialogs, menus } = this.session;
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
    this.session.invalidate();
  }

  #contextFor(started: StartedTool): ToolContext {
    const { session } = this;
    const { document, selection, keymap } = session;
    const { scope } = started;
    const isActive = () => this.active === started;
    const group: KeyGroup = { label: started.tool.label, isActive };
    scope.onDispose(() => keymap.remove(group));
    const context: ToolContext = {
      document: session.host.publicDocument,
      selection,
      access: session.host.options.access,
      stage: started.stage,
      get isActive() {
        return isActive();
      },
      get invertsSnap() {
        return session.invertsSnap();
      },
      activate: () => this.choose(started),
      panel(build) {
        started.panel = build;
      },
      drawer: (title, actions = []) => createDrawer(session, scope, title, actions, isActive),
      hint: (text) => scope.keepListed(session.messages.hints, { text: () => isActive() && text() }),
      style: (css) => session.overlay.addStyle(css),
      command: (command) => keymap.add(command, group),
      hold: (shortcut) => keymap.hold(shortcut, group),
      selectable: (kind, how) => scope.onDispose(session.arranger.add(kind, how)),
      opens: (opener) => scope.keepListed(session.opening.openers, opener),
      uses: (kind, find) => declareUses(context, kind, find),
      on: (name, listener) => scope.onDispose(session.host.events.on(name, listener)),
      ids: (kind) => document.ids(kind).filter((id) => session.mayChange(kind, id)),
      mayChange: (kind, id, path) => session.mayChange(kind, id, path),
      cannotAdd: (kind) => session.cannotAdd(kind),
      edit: (label, change) => this.edit(label, change),
      begin: (label) => session.begin(label),
      notify: (message, tone) => session.messages.notify(message, tone),
      ask: (question) => session.dialogs.ask(question),
      chooseFile: () => session.opening.choose(),
      download,
      refresh: () => session.invalidate(),
      onActivate: (start) => void started.onActivate.push(start),
      onUpdate: (update) => void started.onUpdate.push(update),
      onDispose: (cleanUp) => scope.onDispose(cleanUp),
    };
    sessions.set(context, session);
    return context;
  }
}
