import { LayeredDocument } from '../document/document';
import { emptyLevel, readLevel } from '../document/level-file';
import { misspeltNamesIn } from '../document/misspelt-names';
import { type Problem, usageError } from '../document/problem';
import { createPublicDocument } from '../document/public-document';
import type { Source } from '../document/read-json';
import { values } from '../features/values/values';
import { ModList } from '../mods/mods';
import { limitPerMod } from '../mods/problem-limit';
import { createPublicMods } from '../mods/public-mods';
import { createEmitter } from '../plumbing/events';
import { Storage } from '../storage/storage';
import type { Midplay, MidplayOptions } from './api';
import { cores } from './core';
import type { PlayState } from './editor-host';
import { hasFlag, Launcher } from './launcher';
import type { MidplayEvents, View } from './midplay-events';
import { Reports } from './reports';
import { Runner } from './runner';

/** Loads the level with its stored draft and mods. Rejects, with the cause, when a file is refused. */
export function createMidplay<Camera extends object = never>(options: MidplayOptions<Camera>): Promise<Midplay<Camera>>;
// The editor's camera is a clone of the game's, so it has the type that was passed in.
export async function createMidplay(options: MidplayOptions<object>): Promise<Midplay<object>> {
  const { game, editor, moddable, storage: keptIn = 'indexedDB' in globalThis ? 'indexeddb' : 'memory' } = options;
  if (typeof game !== 'string' || !game) throw usageError('createMidplay needs `game`, a permanent name for the game.');
  if (editor && editor.access !== 'designer' && editor.access !== 'player') {
    throw usageError('`editor.access` must be "designer" or "player".');
  }
  const level = readLevel(options.level ?? emptyLevel(game), game);
  const shared = options.shared === undefined ? [] : [readLevel(options.shared, game)];

  const events = createEmitter<MidplayEvents>();
  const requestFrame = () => events.emit('frame', undefined);
  const problemsChanged = () => events.emit('problems', undefined);
  const reports = new Reports(problemsChanged);
  const document = new LayeredDocument([level, ...shared], editor?.access === 'player' ? (moddable ?? {}) : undefined);
  const publicDocument = createPublicDocument(document);

  const storage = new Storage({
    game,
    document,
    report: (key, problem) => reports.set(key, problem),
    isPersistent: keptIn === 'indexeddb',
    onChange: problemsChanged,
    onMod: (id, row) => mods.receive(id, row),
  });
  const { store } = storage;
  const [modRows, draftRows] = await Promise.all([store.read('mod'), store.read('draft')]);
  const mods: ModList = new ModList(game, document, moddable ?? {}, storage, problemsChanged, modRows);
  storage.open(draftRows);
  cores.set(publicDocument, { document, store, mods });
  if (options.withoutMods ?? hasFlag('nomods')) await mods.turnAllOff();

  const state: PlayState = { isOpen: false, isPlaying: false, isPaused: false, hidesHud: false, stepCountdown: 0 };
  const runner = new Runner(document, reports, {
    document: publicDocument,
    requestFrame,
    on: events.on,
    get paused() {
      return midplay.paused;
    },
    get capturesInput() {
      return midplay.capturesInput;
    },
    get hidesHud() {
      return midplay.hidesHud;
    },
  });
  const tuner = runner.use(values);
  document.events.on('change', (change) => {
    events.emit('change', change);
    requestFrame();
  });

  function problems(): Problem[] {
    const misspelt = misspeltNamesIn(document.files, document.kinds);
    return limitPerMod([...document.problems, ...misspelt, ...mods.problems, ...reports.all()], mods, document);
  }
  const loadLevel = async (source: Source) => {
    const file = readLevel(source, game);
    storage.load(file);
    runner.rebuild();
    events.emit('level', { id: file.id });
    problemsChanged();
  };
  mods.loadLevel = loadLevel;

  let view: View = { scene: editor?.scene, camera: editor?.camera };
  let renderer = editor?.renderer;
  let launcher = launch();
  /** For while there is no canvas, and so no launcher. */
  let debugMode: boolean | undefined;
  let isDisposed = false;

  function launch(): Launcher | undefined {
    const canvas = editor?.canvas ?? renderer?.domElement;
    if (!editor || !canvas) return undefined;
    return new Launcher({
      game,
      options: { ...editor, renderer },
      moddable,
      canvas,
      document,
      publicDocument,
      storage,
      store,
      mods,
      reports,
      events,
      state,
      problems,
      loadLevel,
      view: () => view,
      close: () => midplay.close(),
    });
  }

  /** An editor belongs to one canvas, so another renderer gets a new one. */
  function relaunch() {
    if (isDisposed) return;
    const wasOpen = state.isOpen;
    debugMode = launcher?.isExposed ?? debugMode;
    launcher?.dispose();
    launcher = launch();
    if (launcher) launcher.isExposed = debugMode ?? launcher.isExposed;
    if (wasOpen) launcher?.open().catch(console.error);
  }

  const midplay: Midplay<object> = {
    document: publicDocument,
    mods: createPublicMods(mods),
    loadLevel,
    on: events.on,
    get problems() {
      return problems();
    },
    get isOpen() {
      return state.isOpen;
    },
    get paused() {
      return state.isOpen && state.isPaused && state.stepCountdown !== 1;
    },
    get capturesInput() {
      return state.isOpen && !state.isPlaying;
    },
    get hidesHud() {
      return midplay.capturesInput && state.hidesHud;
    },
    get debugMode() {
      return launcher?.isExposed ?? false;
    },
    set debugMode(isOn) {
      debugMode = isOn;
      if (launcher) launcher.isExposed = isOn;
      if (!isOn) midplay.close();
    },
    get isModded() {
      return document.draft.size > 0 || mods.list().some(({ enabled, problem }) => enabled && !problem);
    },
    get editorCamera() {
      return launcher?.session?.camera;
    },
    use(feature) {
      const api = runner.use(feature);
      requestFrame();
      return api;
    },
    remove(api) {
      runner.remove(api);
      problemsChanged();
      requestFrame();
    },
    tune: (id, object, fields) => tuner.tune(id, object, fields),
    update(seconds) {
      runner.update(midplay.paused ? 0 : seconds);
      if (state.isOpen) launcher?.session?.update(seconds);
      // Counting across two updates gives one simulated frame, whether the game simulates before or after this call.
      if (state.stepCountdown === 0) return;
      state.stepCountdown--;
      requestFrame();
    },
    renderOverlay() {
      if (state.isOpen) launcher?.session?.render();
    },
    setView({ renderer: nextRenderer = renderer, ...next }) {
      view = { ...view, ...next };
      if ((nextRenderer ?? undefined) !== renderer) {
        renderer = nextRenderer ?? undefined;
        relaunch();
      }
      events.emit('view', next);
      requestFrame();
    },
    async open() {
      if (!launcher)
        throw usageError('To open the editor, pass createMidplay an `editor` with a `renderer` or `canvas`.');
      await launcher.open();
    },
    close: () => launcher?.close(),
    dispose() {
      launcher?.dispose();
      isDisposed = true;
      runner.dispose();
      document.events.clear();
      events.clear();
      storage.dispose();
    },
  };
  return midplay;
}
