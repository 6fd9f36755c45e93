import type { LayeredDocument } from '../../document/document';
import type { Document } from '../../document/types';
import type { Emitter } from '../../plumbing/events';
import type { MidplayEvents } from '../../runtime/midplay-events';
import type { CreateButton } from '../button';
import type { Action } from '../command';
import type { Edits } from '../edits';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import { download } from '../files/download';
import type { Opening } from '../files/opening';
import type { Dialogs } from '../frame/dialogs';
import type { CreateDrawer } from '../frame/drawer';
import type { Menus } from '../frame/menus';
import type { Hint } from '../frame/messages';
import type { KeyGroup, Keymap } from '../input/keymap';
import type { PlayMode } from '../input/play-mode';
import type { Inspections } from '../inspector/inspections';
import type { LostEdits } from '../lost/lost-edits';
import type { Sections } from '../outliner/sections';
import type { Overlay } from '../overlay';
import { createOriginMark } from '../panel/origin-mark';
import { cannotAdd, mayChange } from '../permissions';
import { photograph } from '../photograph';
import type { Redraw } from '../redraw';
import { isShared, titleOf } from '../references/links';
import type { Uses } from '../references/uses';
import type { Selectables } from '../selection/selectables';
import type { SharedSelection } from '../selection/selection';
import type { ToolContext } from './tool';
import type { StartedTool, ToolHost } from './tool-host';
import { lendViewportSlot, type ViewportSlot } from './viewport-slot';

export interface ToolContextNeeds {
  readonly access: ToolContext['access'];
  readonly document: LayeredDocument;
  readonly publicDocument: Document;
  readonly gameEvents: Emitter<MidplayEvents>;
  readonly events: Emitter<EditorEvents>;
  readonly overlay: Overlay;
  readonly keymap: Keymap;
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  readonly toolHost: ToolHost;
  readonly sections: Sections;
  readonly inspections: Inspections;
  readonly playMode: PlayMode;
  readonly edits: Edits;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
  readonly createButton: CreateButton;
  readonly dialogs: Dialogs;
  readonly menus: Menus;
  readonly opening: Opening;
  readonly uses: Uses;
  readonly lostEdits: LostEdits;
  readonly hints: Hint[];
  readonly levelActions: Action[];
  readonly viewportSlot: ViewportSlot;
  invertsSnap(): boolean;
  readonly createDrawer: CreateDrawer;
}

/** The editor as a tool sees it. All that the tool registers here ends with its scope. */
export function createToolContext(needs: ToolContextNeeds, started: StartedTool): ToolContext {
  const { document, overlay, keymap, toolHost, playMode, edits, feedback, redraw, menus, opening, uses } = needs;
  const { scope } = started;
  const isActive = () => toolHost.active === started;
  const activate = () => toolHost.choose(started);
  const isInspected = () => {
    const kind = needs.selection.items.at(-1)?.kind;
    return kind !== undefined && started.tool.kinds.includes(kind) && !toolHost.isActiveFor(kind);
  };
  const keyGroup: KeyGroup = { label: started.tool.label, menu: 'nested', isActive, activate, isInspected };
  const everywhere: KeyGroup = { label: started.tool.label, menu: 'inline' };
  for (const group of [keyGroup, everywhere]) scope.onDispose(() => keymap.remove(group));

  const context: ToolContext = {
    document: needs.publicDocument,
    selection: needs.selection.forTools,
    access: needs.access,
    stage: started.element,
    canvas: overlay.canvas,
    get isActive() {
      return isActive();
    },
    get freeArea() {
      const area = overlay.workspace.getBoundingClientRect();
      const drawer = overlay.workspace.querySelector(':scope > .drawer:not([hidden])');
      const { top = area.bottom } = drawer?.getBoundingClientRect() ?? {};
      return new DOMRect(area.x, area.y, area.width, top - area.y);
    },
    get isPlaying() {
      return playMode.isPlaying;
    },
    set isPlaying(isPlaying) {
      playMode.setPlaying(isPlaying);
    },
    get revision() {
      return redraw.revision;
    },
    get invertsSnap() {
      return needs.invertsSnap();
    },

    activate,
    magnify: (view) => overlay.magnifier.show(view),
    panel(build) {
      started.panel = build;
    },
    inspector: (kind, build, { isDefault = false } = {}) =>
      needs.inspections.declare({ kind, build, isDefault, tool: started }, scope),
    outline: (kinds, outline) => needs.sections.declare([kinds].flat(), outline, scope),
    drawer: (title, actions = [], options = {}) => needs.createDrawer({ ...options, title, actions, scope, isActive }),
    hint: (text, { inEveryTool, inPlay, action } = {}) =>
      scope.keepListed(needs.hints, {
        text: () => (inEveryTool || isActive()) && text(),
        isUsual: !inEveryTool,
        inPlay,
        button: action && needs.createButton(action),
      }),
    style: (css) => overlay.addStyle(css),
    command: (command) => keymap.add(command, command.inEveryTool ? everywhere : keyGroup),
    findCommand: (name) => keymap.commands.find(({ command }) => command.name === name)?.command,
    levelAction: (action) => scope.keepListed(needs.levelActions, action),
    hold: (shortcut) => keymap.hold(shortcut, keyGroup),
    selectable: (kind, how) => scope.onDispose(needs.selectables.add(kind, how)),
    opens: (opener) => scope.keepListed(opening.openers, opener),
    pickInWorld: (event) => needs.viewportSlot.viewport?.pick(event),

    button: needs.createButton,
    originMark(label, places) {
      const { element, refresh } = createOriginMark({ document, edits, feedback }, label, places);
      return { element, refresh: () => void refresh() };
    },
    openMenu: (anchor, label, build) => menus.open(anchor, label, build),
    closeMenu: () => menus.close(),

    uses: (kind, find) => scope.onDispose(uses.declare(kind, find)),
    countUses: (item) => uses.find([item]).length,
    lostEdits: (find) => scope.onDispose(needs.lostEdits.declare(find)),
    originals(kind, originals) {
      needs.selectables.originals.set(kind, originals);
      scope.onDispose(() => needs.selectables.originals.delete(kind));
    },
    titleOf: (item) => needs.selectables.originals.get(item.kind)?.nameOf(item.id) ?? titleOf(document, item),
    isLevelOnly: (item) => document.files.length > 1 && !isShared(document, item),

    ids: (kind) => document.ids(kind).filter((id) => mayChange(document, kind, id)),
    mayChange: (kind, id, path) => mayChange(document, kind, id, path),
    cannotAdd: (kind) => cannotAdd(document, kind),
    edit: (label, change) => edits.edit(label, change),
    begin: (label) => edits.begin(label),

    notify: (message, tone) => feedback.notify(message, tone),
    ask: (question) => needs.dialogs.ask(question),
    chooseFile: (options) => opening.choose(options),
    download,
    photograph: () => photograph(overlay.canvas, needs),
    refresh: () => redraw.invalidate(),

    onActivate: (start) => void started.onActivate.push(start),
    onUpdate: (update) => void started.onUpdate.push(update),
    on: (name, listener) => scope.onDispose(needs.gameEvents.on(name, listener)),
    onDispose: (cleanUp) => scope.onDispose(cleanUp),
  };
  lendViewportSlot(context, needs.viewportSlot);
  return context;
}
