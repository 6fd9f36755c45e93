import { guard } from './errors';

/** Collects clean-ups beside their set-ups, and runs them once, latest first. */
export class Scope {
  readonly #cleanUps: (() => void)[] = [];

  onDispose(cleanUp: () => void): void {
    this.#cleanUps.push(cleanUp);
  }

  /** Keeps a member in a set until the scope is disposed. */
  keepIn<Member>(set: Set<Member>, member: NoInfer<Member>): void {
    set.add(member);
    this.onDispose(() => set.delete(member));
  }

  /** Keeps an item at the end of a list until the scope is disposed. */
  keepListed<Item>(list: Item[], item: NoInfer<Item>): void {
    list.push(item);
    this.onDispose(() => list.splice(list.indexOf(item), 1));
  }

  /** Listens until the scope is disposed. */
  listen<Name extends keyof DomEvents>(
    target: EventTarget,
    name: Name,
    listener: (event: DomEvents[Name]) => void,
    options?: AddEventListenerOptions,
  ): void;
  listen(target: EventTarget, name: string, listener: (event: Event) => void, options?: AddEventListenerOptions): void {
    target.addEventListener(name, listener, options);
    this.onDispose(() => target.removeEventListener(name, listener, options));
  }

  dispose(): void {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) guard(cleanUp);
  }
}

type DomEvents = WindowEventMap & DocumentEventMap & { 'midplay:file': CustomEvent<{ readonly path: string }> };
