/** Gives one object a member of its own, in front of its class's. Returns what takes that away again. */
export function borrow(object: object, key: string, member: PropertyDescriptor): () => void {
  const own = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, { configurable: true, ...member });
  return () => (own ? Object.defineProperty(object, key, own) : Reflect.deleteProperty(object, key));
}

export const borrowMethod = <Owner extends object, Key extends keyof Owner & string>(
  object: Owner,
  key: Key,
  value: Owner[Key],
): (() => void) => borrow(object, key, { value, writable: true });

/** One edited aspect of an object. */
export interface Aspect<Edit> {
  show(edit: Edit): void;
  /** Leaves the object as the game last set it. */
  release(): void;
}

export interface Showing<Value, Edit> {
  /** What to draw, given the game's own value. */
  combine(own: Value, edit: Edit): Value;
  /** Whether the property reads as it is drawn, for those that PixiJS itself reads that way. */
  readonly readsAsDrawn?: boolean;
  /** The game's own value, for one that it read as drawn and now writes back. */
  ownOf?(written: Value): Value;
  /** Runs the writing of a value that the game didn't ask for. */
  around?(write: () => void): void;
}

/**
 * Stands between the game and one of an object's accessors. The game writes its own value, and reads that back, so
 * that `alpha -= 0.1` and a tween never take the edit for theirs.
 */
export function showOver<Owner extends object, Key extends keyof Owner & string, Edit>(
  object: Owner,
  key: Key,
  edit: Edit,
  { combine, readsAsDrawn, ownOf = (written) => written, around = (write) => write() }: Showing<Owner[Key], Edit>,
): Aspect<Edit> {
  const plain: Owner = Object.getPrototypeOf(object);
  const read = (): Owner[Key] => Reflect.get(plain, key, object);
  const write = (value: Owner[Key]) => Reflect.set(plain, key, value, object);
  let own = read();
  let shown = edit;
  const draw = () => around(() => write(combine(own, shown)));
  const giveBack = borrow(object, key, {
    get: () => (readsAsDrawn ? read() : own),
    set(written: Owner[Key]) {
      const value = ownOf(written);
      if (value === own || (typeof value === 'object' && value === read())) return;
      // Through the class's own setter, which turns "red" into a number.
      write(value);
      own = read();
      draw();
    },
  });
  draw();
  return {
    show(next) {
      shown = next;
      draw();
    },
    release() {
      giveBack();
      around(() => write(own));
    },
  };
}
