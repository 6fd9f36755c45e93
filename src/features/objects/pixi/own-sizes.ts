import { Bounds, type Container, getLocalBounds } from 'pixi.js';
import { borrow, borrowMethod } from './borrow';

/** While the game reads or sets a size: the edited objects that have been measured for it, as the game left them. */
let measured: Set<Container> | undefined;

/** Whether an edited object should give its own pose just now. It is asked for its edited one again afterwards. */
export function isMeasured(object: Container): boolean {
  return measured?.add(object) !== undefined;
}

function withoutEdits<Result>(measure: () => Result): Result {
  if (measured) return measure();
  const objects = new Set<Container>();
  measured = objects;
  try {
    return measure();
  } finally {
    measured = undefined;
    for (const object of objects) object.updateLocalTransform();
  }
}

function borrowSizes(holder: Container): () => void {
  const plain: Container = Object.getPrototypeOf(holder);
  // A game may have given this one a size of its own.
  const lengths = (['width', 'height'] as const).filter((key) => !Object.hasOwn(holder, key));
  const { getSize, setSize, getLocalBounds: getCachedBounds } = holder;
  const giveBacks = [
    ...lengths.map((key) =>
      borrow(holder, key, {
        get: () => withoutEdits(() => Reflect.get(plain, key, holder)),
        set: (length: number) => withoutEdits(() => Reflect.set(plain, key, length, holder)),
      }),
    ),
    borrowMethod(holder, 'getSize', (out) => withoutEdits(() => getSize.call(holder, out))),
    borrowMethod(holder, 'setSize', (size, height) => withoutEdits(() => setSize.call(holder, size, height))),
    // Its cache is of what is drawn.
    borrowMethod(holder, 'getLocalBounds', () =>
      measured ? getLocalBounds(holder, new Bounds()) : getCachedBounds.call(holder),
    ),
  ];
  return () => {
    for (const giveBack of giveBacks) giveBack();
  };
}

const holds = new WeakMap<Container, { count: number; giveBack(): void }>();

/**
 * Keeps an object's edit out of the `width` and `height` of all that holds it, by which a game centres a menu. Returns
 * what ends that.
 */
export function keepOutOfSizes(object: Container): () => void {
  const holders: Container[] = [];
  for (let holder = object.parent; holder; holder = holder.parent) holders.push(holder);
  for (const holder of holders) {
    const hold = holds.get(holder) ?? { count: 0, giveBack: borrowSizes(holder) };
    holds.set(holder, hold);
    hold.count++;
  }
  return () => {
    for (const holder of holders) {
      const hold = holds.get(holder);
      if (!hold || --hold.count > 0) continue;
      hold.giveBack();
      holds.delete(holder);
    }
  };
}
