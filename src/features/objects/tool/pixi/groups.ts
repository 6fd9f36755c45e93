import type { Container } from 'pixi.js';
import { labelOf } from '../../pixi/sorts';
import { type Items, lineOf } from './items';

/** A container is one thing, as a button is, while it has this few objects, takes this little of the screen… */
const mostObjects = 40;
const mostOfScreen = 0.3;
/** …and is at most this many times the size of its largest part. A layer of scattered coins isn't. */
const mostSpread = 3;

function areaOf(object: Container): number {
  const { width, height } = object.getBounds();
  return width * height;
}

/** It stops counting at `most`. */
function countIn({ children }: Container, most: number): number {
  let count = 1;
  for (const child of children) {
    if (count > most) break;
    count += countIn(child, most - count);
  }
  return count;
}

export function isLarge({ view }: Items, object: Container): boolean {
  const { width, height } = view.renders.renderer?.screen ?? { width: innerWidth, height: innerHeight };
  return areaOf(object) > mostOfScreen * width * height;
}

export function isOneThing(items: Items, object: Container): boolean {
  if (object.children.length === 0) return true;
  if (object === items.stage || countIn(object, mostObjects) > mostObjects) return false;
  const area = areaOf(object);
  const largest = object.renderPipeId ? area : Math.max(...object.children.map(areaOf));
  return !isLarge(items, object) && area <= mostSpread * largest;
}

/** What a wrapper holds is the thing that is meant, if the game has given that a label. */
export const isWrapper = ({ children: [first, second], renderPipeId }: Container): boolean =>
  !renderPipeId && first !== undefined && !second && labelOf(first) !== '';

/** What clicks on an object go through: the outermost group that is one thing, down to the object itself. */
function stepsTo(items: Items, object: Container): Container[] {
  const line = lineOf(object);
  const end = line.findIndex((each) => each !== object && !isOneThing(items, each));
  return line
    .slice(0, end < 0 ? undefined : end)
    .filter((each) => each === object || (!isWrapper(each) && items.of(each)))
    .reverse();
}

/** A click takes a whole small group, each further one goes a step in, and the last comes out again. */
export function chooseFor(items: Items, object: Container, how: 'click' | 'add' | 'drag'): Container {
  const { selected } = items;
  const held = lineOf(object).find((each) => selected.includes(each));
  if (held && how === 'drag') return held;
  const steps = stepsTo(items, object);
  if (held && steps.includes(held)) {
    return how === 'add' || selected.length > 1 ? held : (steps[(steps.indexOf(held) + 1) % steps.length] ?? object);
  }
  const entered = new Set(selected.flatMap(({ parent }) => lineOf(parent)));
  return steps.find((step) => !entered.has(step)) ?? object;
}
