import { usageError } from '../document/problem';
import { messageOf } from '../plumbing/errors';
import { Scope } from '../plumbing/scope';
import type { DroppedEntries, Editor, EditorHost, EditorOptions, EditorSession } from './editor-host';
import { assertThreeRevision } from './three-revision';

/** Listens for the hotkey, dropped files and mod links, and fetches the editor the first time that it is wanted. */
export class Launcher {
  session?: EditorSession;
  /** Whether the hotkey works. */
  isExposed: boolean;
  readonly #scope = new Scope();
  #editor?: Promise<{ default: Editor }>;
  #shown?: Promise<void>;
  #isDisposed = false;

  constructor(private readonly host: EditorHost) {
    const { options, canvas, state, moddable } = host;
    checkOptions(options);
    const page = canvas.ownerDocument.defaultView ?? window;
    const scope = this.#scope;
    const isDesigner = options.access === 'designer';
    this.isExposed = isDesigner || hasFlag(options.urlFlag);

    const onKey = (event: KeyboardEvent) => {
      if (!this.isExposed || !isHotkey(event, options) || isTyping(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      // The editor would open under a mod's prompt, which takes all clicks.
      if (event.repeat || isPrompting(page)) return;
      if (state.isOpen) this.close();
      else this.open().catch(console.error);
    };
    scope.listen(page, 'keydown', onKey, { capture: true });

    const offer = (files?: readonly File[], entries?: DroppedEntries) =>
      this.#load().then((editor) => editor?.offer(host.mods, files, entries), console.error);
    const take = async (files: readonly File[], entries: DroppedEntries) => {
      const isForEditor = isDesigner || state.isOpen || (this.isExposed && !files.every(mayBeMod));
      await (isForEditor ? this.open().then(() => this.session?.drop(files, entries)) : offer(files, entries));
    };
    // A game that takes dropped files itself has already prevented the default.
    const isOurs = (event: DragEvent) =>
      (isDesigner || moddable) && !event.defaultPrevented && event.dataTransfer?.types.includes('Files');
    scope.listen(page, 'dragover', (event) => isOurs(event) && event.preventDefault());
    scope.listen(page, 'drop', (event) => {
      const files = isOurs(event) ? [...(event.dataTransfer?.files ?? [])] : [];
      if (files.length === 0) return;
      event.preventDefault();
      // These lead into folders, and can be had only during the event.
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
      take(
        files,
        items.map((item) => item.webkitGetAsEntry()),
      ).catch(console.error);
    });
    const followLink = () => moddable && location.hash.startsWith('#mod=') && offer();
    scope.listen(window, 'hashchange', followLink);
    followLink();

    // The Vite plugin passes on files that change on disk, and reloads the page if nobody takes one.
    if (!isDesigner) return;
    scope.listen(window, 'midplay:file', (event) => {
      event.preventDefault();
      this.#mount().then(() => this.session?.takeFile(event.detail), console.error);
    });
  }

  async open(): Promise<void> {
    const { state, options, events } = this.host;
    this.isExposed = true;
    if (!state.isOpen && !this.#isDisposed) {
      // Set before the pointer is released, so that the game can tell this from the player's Escape.
      Object.assign(state, { isOpen: true, isPlaying: false, isPaused: options.pause ?? true });
      events.emit('open', undefined);
      this.#shown = this.session?.show();
    }
    await this.#mount();
    await this.#shown;
  }

  close(): void {
    const { state, events } = this.host;
    if (!state.isOpen) return;
    state.isOpen = false;
    this.session?.hide();
    events.emit('close', undefined);
    events.emit('frame', undefined);
  }

  dispose(): void {
    this.close();
    this.#isDisposed = true;
    this.#scope.dispose();
    this.session?.dispose();
    this.session = undefined;
  }

  async #mount(): Promise<void> {
    const editor = await this.#load();
    if (this.session) return;
    this.session = editor?.mount(this.host);
    if (this.host.state.isOpen) this.#shown = this.session?.show();
  }

  async #load(): Promise<Editor | undefined> {
    const { options, reports } = this.host;
    try {
      this.#editor ??= options.load();
      const loaded = await this.#editor;
      reports.set('editor');
      return this.#isDisposed ? undefined : loaded.default;
    } catch (error) {
      this.#editor = undefined;
      reports.set('editor', { code: 'editor', message: `The editor couldn’t be loaded: ${messageOf(error)}` });
      this.close();
      throw error;
    }
  }
}

const isPrompting = ({ document }: Window) =>
  Boolean(document.querySelector('[data-midplay-prompt]')?.shadowRoot?.querySelector('dialog[open]'));

const mayBeMod = ({ name }: File) => /\.(json|zip)$/i.test(name);

function checkOptions({ renderer, linkAddress }: EditorOptions): void {
  // three.js signs its canvas, so its version is known without importing it.
  const [, revision] = /^three\.js r(\d+)/.exec(renderer?.domElement.dataset.engine ?? '') ?? [];
  if (revision) assertThreeRevision(revision);
  if (linkAddress !== undefined && !/^https?:\/\/\S+$/.test(linkAddress)) {
    throw usageError(
      `\`editor.linkAddress\` is "${linkAddress}"; use a whole address, such as "https://example.com/game/".`,
    );
  }
}

/** Whether this key opens and closes the editor. */
export function isHotkey(event: KeyboardEvent, { keys }: EditorOptions): boolean {
  const { toggle = 'Backquote' } = keys ?? {};
  // A British Mac has the backquote beside the left Shift.
  const isBritishBackquote = toggle === 'Backquote' && event.code === 'IntlBackslash' && event.key === '`';
  return (event.code === toggle || isBritishBackquote) && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** Whether the page's address has this in its query. */
export const hasFlag = (flag?: string): boolean =>
  flag !== undefined && new URLSearchParams(globalThis.location?.search).has(flag);

/** Whether a key is going into a text field, even one inside a shadow root. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  const matches: unknown = Reflect.get(target ?? {}, 'matches');
  return typeof matches === 'function' && matches.call(target, ':read-write');
}
