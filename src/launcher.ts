import type { EditorHost, EditorSession } from './editor-host';
import { messageOf } from './errors';
import { Scope } from './scope';

/** Listens for the hotkey, and fetches the editor the first time that it is wanted. */
export class Launcher {
  session?: EditorSession;
  readonly #scope = new Scope();
  #loading?: Promise<void>;
  #isDisposed = false;

  constructor(private readonly host: EditorHost) {
    const { options, canvas, state } = host;
    const page = canvas.ownerDocument.defaultView;
    if (!page || options.access !== 'designer') return;

    const { toggle = 'Backquote' } = options.keys ?? {};
    const onKey = (event: KeyboardEvent) => {
      if (event.code !== toggle || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      if (state.isOpen) this.close();
      else this.open().catch(console.error);
    };
    this.#scope.listen(page, 'keydown', onKey, { capture: true });

    // A game that takes dropped files itself has already prevented the default.
    const isOurs = (event: DragEvent) => !event.defaultPrevented && event.dataTransfer?.types.includes('Files');
    this.#scope.listen(page, 'dragover', (event) => isOurs(event) && event.preventDefault());
    this.#scope.listen(page, 'drop', (event) => {
      const file = isOurs(event) && event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.open().then(() => this.session?.drop(file), console.error);
    });
  }

  async open(): Promise<void> {
    const { state, options, events, reports } = this.host;
    if (!state.isOpen && !this.#isDisposed) {
      // Set before the pointer is released, so that the game can tell this from the player's Escape.
      Object.assign(state, { isOpen: true, isPlaying: false, isPaused: options.pause ?? true });
      events.emit('open', undefined);
      this.#loading ??= this.#load();
      this.session?.show();
    }
    try {
      await this.#loading;
      reports.set('editor');
    } catch (error) {
      this.#loading = undefined;
      reports.set('editor', { message: `The editor couldn’t be loaded: ${messageOf(error)}` });
      this.close();
      throw error;
    }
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

  async #load(): Promise<void> {
    const { default: editor } = await this.host.options.load();
    if (this.#isDisposed) return;
    this.session = editor.mount(this.host);
    if (this.host.state.isOpen) this.session.show();
  }
}

/** Whether a key is going into a text field, even one inside a shadow root. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  const matches: unknown = Reflect.get(target ?? {}, 'matches');
  return typeof matches === 'function' && matches.call(target, ':read-write');
}
