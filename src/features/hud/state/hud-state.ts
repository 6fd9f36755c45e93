import type { Action, HudElement, HudScene } from '../kind';
import type { HudList } from './lists';
import { type HudValue, holds, type ReadValue } from './values';

const isHudList = (value: HudValue | HudList): value is HudList => Array.isArray(value);

type Showable = HudScene | HudElement;

/** Whether a record's comparisons show it or hide it, if they have a say. */
export function compared({ triggers }: Showable, read: ReadValue): boolean | undefined {
  const all = Object.values(triggers).filter(({ on, value }) => on === 'value' && value);
  if (all.some((trigger) => trigger.effect === 'hide' && holds(trigger, read))) return false;
  const shows = all.filter(({ effect }) => effect === 'show');
  return shows.length > 0 ? shows.every((trigger) => holds(trigger, read)) : undefined;
}

interface ShowRequest {
  readonly isShown: boolean;
  /** What the comparisons said when it was given. It lapses when that changes, so the latest word wins. */
  readonly compared: boolean | undefined;
  secondsLeft: number;
}

/** Shows and hides the records of one kind, over what they say themselves. */
export class Visibility<Item extends Showable> {
  readonly records = new Map<string, Item>();
  readonly #requests = new Map<string, ShowRequest>();

  constructor(
    private readonly read: ReadValue,
    private readonly onChange: () => void,
    private readonly isHeldOpen = (_id: string) => false,
  ) {}

  /** `read` is for a record in a list's row, which has values of its own. */
  isShown(id: string, read = this.read): boolean {
    const record = this.records.get(id);
    if (!record) return false;
    return this.#requests.get(id)?.isShown ?? compared(record, read) ?? (record.visible || this.isHeldOpen(id));
  }

  /** Without `isShown`, the record decides for itself again. */
  set(id: string, isShown?: boolean, seconds = 0): void {
    const record = this.records.get(id);
    if (!record || isShown === undefined) this.#requests.delete(id);
    else this.#requests.set(id, { isShown, compared: compared(record, this.read), secondsLeft: seconds || Infinity });
    this.onChange();
  }

  hear(event: string): void {
    for (const [id, { triggers }] of this.records) {
      for (const { on, event: awaited, effect, seconds } of Object.values(triggers)) {
        if (on === 'event' && awaited === event) this.set(id, effect === 'show', seconds);
      }
    }
  }

  reconsider(): void {
    for (const [id, request] of this.#requests) {
      const record = this.records.get(id);
      if (!record || compared(record, this.read) !== request.compared) this.set(id);
    }
  }

  /** Returns whether a request is still running out. */
  tick(seconds: number): boolean {
    let isTiming = false;
    for (const [id, request] of this.#requests) {
      request.secondsLeft -= seconds;
      if (request.secondsLeft <= 0) this.set(id);
      else isTiming ||= request.secondsLeft < Infinity;
    }
    return isTiming;
  }
}

/** What the game and the player have done to the HUD. None of it is saved. */
export class HudState {
  readonly values = new Map<string, HudValue>();
  /** As a value, each of these is its length. */
  readonly lists = new Map<string, HudList>();
  readonly read: ReadValue = (name) => this.values.get(name);
  readonly scenes = new Visibility<HudScene>(
    this.read,
    () => this.#switched(),
    (id): boolean => this.stack.includes(id),
  );
  readonly elements = new Visibility<HudElement>(this.read, () => this.#switched());
  stack: readonly string[] = [];
  /** What the view hasn't caught up with. */
  readonly news = { values: new Set<string>(), isSwitched: false };

  constructor(private readonly requestFrame: () => void) {}

  set(name: string, value: HudValue): void {
    if (Object.is(this.values.get(name), value)) return;
    this.values.set(name, value);
    this.news.values.add(name);
    this.scenes.reconsider();
    this.elements.reconsider();
    this.requestFrame();
  }

  /** Takes what the game hands over. */
  give(name: string, value: HudValue | HudList): void {
    if (isHudList(value)) this.lists.set(name, value);
    else this.lists.delete(name);
    this.set(name, isHudList(value) ? value.length : value);
  }

  /** The game may have added to a list in place. */
  countLists(): void {
    for (const [name, { length }] of this.lists) this.set(name, length);
  }

  hear(event: string): void {
    this.scenes.hear(event);
    this.elements.hear(event);
  }

  /** Runs any action but `emit`. One whose target is gone does nothing. */
  run({ do: verb, scene, element }: Omit<Action, 'event'>): void {
    const hasScene = scene !== undefined && this.scenes.records.has(scene);
    const top = this.stack.at(-1);
    if (top !== undefined && (verb === 'pop' || (verb === 'replace' && hasScene))) {
      this.stack = this.stack.slice(0, -1);
      this.scenes.set(top, false);
    }
    if (hasScene && (verb === 'push' || verb === 'replace')) {
      this.stack = [...this.stack.filter((id) => id !== scene), scene];
      this.scenes.set(scene, true);
    }
    if (verb !== 'show' && verb !== 'hide' && verb !== 'toggle') return;
    const wanted = (isShown: boolean) => (verb === 'toggle' ? !isShown : verb === 'show');
    if (element !== undefined) this.elements.set(element, wanted(this.elements.isShown(element)));
    else if (hasScene) this.scenes.set(scene, wanted(this.scenes.isShown(scene)));
  }

  /** Back to front: those off the stack in their own order, then the stack. */
  shownScenes(): string[] {
    const stack = this.stack;
    const ids = [...this.scenes.records.keys()].filter((id) => !stack.includes(id));
    const shown = [...ids, ...stack].filter((id) => this.scenes.isShown(id));
    return shown.slice(
      Math.max(
        shown.findLastIndex((id) => this.scenes.records.get(id)?.covers),
        0,
      ),
    );
  }

  #switched(): void {
    this.news.isSwitched = true;
    this.requestFrame();
  }
}
