import type { ToolContext } from 'midplay/editor/shell';
import { el, type LiveWidget, setAttributes, setText } from 'midplay/editor/widgets';

/** How far an import has come, with the button that stops it. */
export class Progress implements LiveWidget {
  readonly element: HTMLElement;
  readonly #bar = setAttributes(el('progress'), { 'aria-label': 'Importing' });
  readonly #text = el('span', 'label');
  readonly #cancel: LiveWidget;
  #running?: AbortController;

  constructor(private readonly tool: ToolContext) {
    this.#cancel = tool.button({ label: 'Cancel', hint: 'Import none of them', run: () => this.#running?.abort() });
    this.element = el('div', 'art-progress', this.#bar, this.#text, this.#cancel.element);
    tool.onDispose(() => this.#running?.abort());
  }

  /** Shows while a job runs. Resolves to undefined if that was cancelled. */
  async during<Result>(job: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    const running = new AbortController();
    this.#running = running;
    this.show('Reading the files…');
    try {
      return await job(running.signal);
    } catch (error) {
      if (!running.signal.aborted) throw error;
      this.tool.notify('Cancelled. Nothing was imported.');
      return undefined;
    } finally {
      if (this.#running === running) this.#running = undefined;
      this.tool.refresh();
    }
  }

  /** `share` is from 0 to 1, if it is known. */
  show(text: string, share?: number): void {
    setText(this.#text, text);
    setAttributes(this.#bar, { value: share });
    this.tool.refresh();
  }

  refresh(): void {
    this.element.hidden = !this.#running;
    this.#cancel.refresh();
  }
}
