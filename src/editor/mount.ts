import type { Kind } from '../document/kind';
import { createEmitter } from '../plumbing/events';
import { Scope } from '../plumbing/scope';
import type { EditorHost, EditorSession } from '../runtime/editor-host';
import { buttonFactory } from './button';
import { ChangeLists } from './changes/change-list';
import { createChangeMenu } from './changes/change-menu';
import { createConflictDialog } from './changes/conflict-dialog';
import { createDiscarding } from './changes/discarding';
import { createGoTo } from './changes/go-to';
import { Wording } from './changes/wording';
import type { Action } from './command';
import { Clipboard } from './copies/clipboard';
import { Edits } from './edits';
import type { EditorEvents } from './events';
import { Feedback } from './feedback';
import { createAlerts } from './files/alerts';
import { filesDropped } from './files/dropped';
import { Levels } from './files/level-list';
import { createLevelMenu } from './files/level-menu';
import { levelOnly } from './files/level-only';
import { createLevelOpener } from './files/level-opener';
import { moveRecords } from './files/move-records';
import { Opening } from './files/opening';
import { Saving } from './files/saving';
import { createBar } from './frame/bar';
import { createBudgetMenu } from './frame/budget-menu';
import { addEditorCommands } from './frame/commands';
import { Dialogs } from './frame/dialogs';
import { drawerFactory } from './frame/drawer';
import { createFrameMenu } from './frame/frame-menu';
import { createHistoryMenu } from './frame/history-menu';
import { Menus } from './frame/menus';
import { createMessages, type Hint } from './frame/messages';
import { createProblemMenu } from './frame/problem-menu';
import { createTabs } from './frame/tabs';
import { watchFields } from './input/field-keys';
import { Keymap } from './input/keymap';
import { PlayMode } from './input/play-mode';
import { watchRightClicks } from './input/right-click';
import { routeKeys } from './input/route-keys';
import { routePointer } from './input/route-pointer';
import { Inspections } from './inspector/inspections';
import { LostEdits } from './lost/lost-edits';
import { createExportAction } from './mods/export';
import { Reopening } from './mods/reopen';
import { createModsTool } from './mods/tool';
import { marksOf } from './outliner/marks';
import { Sections } from './outliner/sections';
import { Overlay } from './overlay';
import { panelFactory } from './panel/panel';
import { Preferences } from './preferences';
import { Presenter } from './presenter';
import { ProblemList } from './problem-list';
import { Redraw } from './redraw';
import { createDeletion } from './references/deletion';
import { OtherLevelReader } from './references/other-levels';
import { UseList } from './references/use-list';
import { Uses } from './references/uses';
import { addSelectionCommands } from './selection/commands';
import { addIsolation } from './selection/isolation';
import { Selectables } from './selection/selectables';
import { type Item, SharedSelection } from './selection/selection';
import { styles } from './styles';
import { TimeSlicer } from './time-slicer';
import type { Tool } from './tools/tool';
import { createToolContext, type ToolContextNeeds } from './tools/tool-context';
import { ToolHost } from './tools/tool-host';
import type { ViewportSlot } from './tools/viewport-slot';
import { createWorkspace } from './workspace';

const userEvents = ['pointerdown', 'pointerup', 'click', 'input', 'focusout', 'keydown', 'keyup'] as const;
const undoConflict = 'Some of that has since been changed in another tab or on disk, and stays as it is.';

/** Builds the editor's parts, and hands each what it uses. A part is built after those that it needs. */
export function mountEditor(host: EditorHost, tools: readonly Tool[]): EditorSession {
  const { game, options, canvas, document, storage, mods, reports, state, events: gameEvents } = host;
  const { publicDocument, loadLevel, close, problems: listProblems } = host;
  const isDesigner = options.access === 'designer';

  // The overlay, and what every part needs to speak to the user.
  const scope = new Scope();
  const events = createEmitter<EditorEvents>();
  const preferences = new Preferences();
  const keymap = new Keymap(options.keys);
  const slicer = new TimeSlicer();
  const overlay = new Overlay(canvas, scope, slicer);
  const redraw: Redraw = new Redraw({
    state,
    gameEvents,
    isDragging: () => document.gesture !== undefined,
    refresh: () => presenter.refresh(0),
  });
  const feedback = new Feedback({ mods, redraw });
  const edits = new Edits({ document, feedback });
  const createButton = buttonFactory({ keymap, feedback });
  const playMode = new PlayMode({ document, state, keymap, overlay, events, redraw, pauses: options.pause ?? true });
  const selection = new SharedSelection(() => events.emit('select', undefined));
  const selectables = new Selectables({ document, selection, state, redraw });
  const problems = new ProblemList({ document, mods, redraw, listProblems });
  const marks = (item: Item) => marksOf(document, problems, item);

  // A panel offers actions that open dialogs, and a dialog holds a panel, so those actions are looked up late.
  const sharingActions = (records: () => readonly Item[]) => [
    levelOnly({ document, edits }, records),
    ...moveRecords({ document, isDesigner, uses, useList, otherLevels, dialogs }, records),
  ];
  const mountPanel = panelFactory({
    document,
    overlay,
    events,
    selection,
    selectables,
    edits,
    feedback,
    redraw,
    slicer,
    createButton,
    selectionCommands: () => selectionCommands.buttons,
    marksOf: marks,
    sharingActions,
    addUsedBy: (panel, item) => useList.addUsedBy(panel, item),
  });
  const menus: Menus = new Menus({ document, overlay, scope, createButton, mountPanel });
  const dialogs: Dialogs = new Dialogs({ overlay, menus, feedback, createButton, mountPanel });
  const toolHost = new ToolHost({
    document,
    publicDocument,
    state,
    reports,
    scope,
    events,
    overlay,
    keymap,
    preferences,
    selection,
    edits,
    feedback,
    redraw,
    slicer,
    dialogs,
    menus,
  });
  const presenter = new Presenter({
    state,
    events,
    overlay,
    redraw,
    slicer,
    playMode,
    selection,
    selectables,
    toolHost,
  });

  // Files, and the changes that aren't in them yet.
  const wording = new Wording({ document, mods, selectables });
  const showConflicts = createConflictDialog({ document, storage, wording, redraw, dialogs, createButton });
  const reopening = new Reopening({ game, document, mods, preferences });
  const exportAction = createExportAction({
    document,
    mods,
    reopening,
    preferences,
    overlay,
    feedback,
    dialogs,
    options,
  });
  const saving = new Saving({
    document,
    publicDocument,
    storage,
    reports,
    gameEvents,
    scope,
    isDesigner,
    wording,
    feedback,
    redraw,
    dialogs,
    showConflicts,
    exportAction,
  });
  const levels = new Levels({ document, mods, storage, saving, feedback, named: options.levels, loadLevel });
  const opening = new Opening(feedback);
  if (isDesigner) opening.openers.push(createLevelOpener({ game, document, levels, saving, feedback, dialogs }));
  const goTo = createGoTo({ document, events, levels, toolHost, selection, selectables, feedback });
  const changeLists = new ChangeLists({ document, storage, gameEvents, wording, feedback, createButton, goTo });
  const discarding = createDiscarding({ document, storage, saving, wording, changeLists, feedback, dialogs, menus });

  // What refers to what, and the commands that have to mind it.
  const otherLevels = new OtherLevelReader({ document, storage, levels });
  const uses = new Uses({ document, publicDocument, selectables });
  const useList = new UseList({ document, selection, selectables, uses, otherLevels, feedback, redraw });
  const lostEdits = new LostEdits({ document, mods, selectables, levels, otherLevels, edits, feedback, dialogs });
  const deleteRecords = createDeletion({
    document,
    selection,
    levels,
    otherLevels,
    uses,
    useList,
    edits,
    feedback,
    dialogs,
  });
  const clipboard = new Clipboard({ game, document, selection, selectables, edits, feedback, overlay, opening });
  const commands = addEditorCommands({
    document,
    state,
    keymap,
    playMode,
    dialogs,
    opening,
    overlay,
    feedback,
    save: saving.command,
    closeEditor: close,
  });
  const selectionCommands = addSelectionCommands({
    selection,
    selectables,
    keymap,
    clipboard,
    deleteRecords,
  });
  const { invertsSnap } = selectionCommands;

  // What is on the screen, in the order that Tab visits it.
  const hints: Hint[] = [];
  const levelActions: Action[] = [];
  const isInWorld = (kind: Kind) => viewportSlot.viewport?.holds(kind) ?? false;
  const sections = new Sections({ document, scope, toolHost, selectables, problems, edits, redraw });
  const inspections = new Inspections({ toolHost, selection });
  const workspace = createWorkspace({
    ...{ document, state, scope, events, overlay, keymap, preferences, feedback, redraw, slicer, menus, problems },
    ...{ selection, selectables, toolHost, sections, inspections, createButton, mountPanel },
    marksOf: marks,
    commands: selectionCommands.buttons,
    sharingActions: sharingActions(() => selectables.withOwned()),
    isToolInWorld: () => toolHost.chosen?.tool.kinds.some(isInWorld) ?? false,
  });
  addIsolation({ document, selection, selectables, keymap, hints, createButton, isInWorld });
  const alerts = createAlerts({ document, storage, reports, saving, wording, feedback, showConflicts });
  const bar = createBar({
    document,
    overlay,
    toolHost,
    keymap,
    commands,
    saving,
    createButton,
    viewMenu: workspace.viewMenu,
    tabs: createTabs({ toolHost, keymap, createButton }),
    historyMenu: createHistoryMenu(document, menus),
    problemMenu: createProblemMenu({
      document,
      mods,
      events,
      selection,
      selectables,
      lostEdits,
      feedback,
      menus,
      problemList: problems,
    }),
    budgetMenu: createBudgetMenu({ publicDocument, events, selection, selectables, menus }),
    frameMenu: createFrameMenu({ menus, events, redraw }),
    levelMenu: createLevelMenu({
      document,
      isDesigner,
      levels,
      saving,
      discarding,
      feedback,
      dialogs,
      menus,
      levelActions,
    }),
    changeMenu: createChangeMenu({ document, saving, changeLists, discarding, menus }),
  });
  overlay.addStyle(styles);
  overlay.mount(bar);
  overlay.mount(workspace.level);
  overlay.root.append(overlay.workspace);
  overlay.mount(workspace.inspector);
  overlay.mount(workspace.contextMenu);
  overlay.mount(menus);
  overlay.mount(dialogs);
  overlay.mount(createMessages({ state, feedback, createButton, alerts, hints }), overlay.workspace);

  // The tools.
  const createDrawer = drawerFactory({ state, canvas, overlay, preferences, redraw, createButton });
  const viewportSlot: ViewportSlot = {
    needs: {
      game,
      preferences,
      clipboard,
      document,
      publicDocument,
      state,
      gameEvents,
      reports,
      scope,
      events,
      overlay,
      keymap,
      selection,
      toolHost,
      edits,
      feedback,
      redraw,
      slicer,
      createButton,
      menus,
      canvas,
      hints,
      invertsSnap,
      close,
      renderer: options.renderer,
      gameView: host.view,
    },
  };
  const contextNeeds: ToolContextNeeds = {
    access: options.access,
    document,
    publicDocument,
    gameEvents,
    overlay,
    keymap,
    selection,
    selectables,
    toolHost,
    sections,
    inspections,
    playMode,
    edits,
    feedback,
    redraw,
    createButton,
    createDrawer,
    dialogs,
    menus,
    opening,
    uses,
    lostEdits,
    hints,
    levelActions,
    viewportSlot,
    invertsSnap,
    events,
  };
  const modsTool = createModsTool({
    document,
    storage,
    mods,
    reopening,
    changeLists,
    exportAction,
    feedback,
    dialogs,
    createButton,
    listProblems,
  });
  for (const tool of host.moddable ? [...tools, modsTool] : tools) {
    toolHost.offer(tool, (started) => createToolContext(contextNeeds, started));
  }

  // Input, and whatever else makes the overlay out of date.
  const typeInField = watchFields({ overlay, scope, keymap, feedback, options, close });
  routePointer({ overlay, scope, canvas });
  watchRightClicks({ overlay, scope, events, selection, pick: (event) => viewportSlot.viewport?.pick(event) });
  routeKeys({ document, state, overlay, scope, keymap, events, feedback, redraw, dialogs, clipboard, typeInField });
  const invalidate = () => redraw.invalidate();
  for (const name of userEvents) scope.listen(overlay.root, name, invalidate);
  scope.listen(overlay.page.defaultView ?? window, 'resize', invalidate);
  events.on('select', invalidate);
  scope.onDispose(gameEvents.on('change', invalidate));
  scope.onDispose(gameEvents.on('problems', invalidate));
  scope.onDispose(document.events.on('draft', invalidate));
  scope.onDispose(document.events.on('undoConflict', () => feedback.notify(undoConflict)));
  scope.onDispose(gameEvents.on('level', () => selection.reset()));

  return {
    get camera() {
      return viewportSlot.viewport?.camera;
    },
    show: () => presenter.show(),
    hide() {
      dialogs.close();
      menus.close();
      playMode.close();
      toolHost.activate();
      selectables.refresh();
    },
    update: (seconds) => presenter.update(seconds),
    render: () => presenter.render(),
    drop: (files, entries) => opening.open(filesDropped(files, entries)),
    takeFile: ({ path }) => void saving.refresh([path]),
    dispose() {
      scope.dispose();
      events.clear();
    },
  };
}
