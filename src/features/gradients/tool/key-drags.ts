import type { ToolContext } from 'midplay/editor/shell';
import { el, followDrag } from 'midplay/editor/widgets';
import { toHex } from '../color-spaces';
import { inTimeOrder, type Key } from '../keys';
import { sampleGradient } from '../sample';
import type { ChosenKeys } from './chosen-keys';
import { tidyTime } from './reshape';
import { shifting, snapped, snapping } from './snap';

export interface KeyDragsNeeds {
  readonly tool: ToolContext;
  readonly chosen: ChosenKeys;
  /** What holds the pointer through a drag. */
  readonly element: HTMLElement;
  readonly strip: HTMLElement;
  /** The marked time, which keys snap to. */
  spot(): number | undefined;
  focus(): void;
}

export const isAdding = (press: PointerEvent): boolean => press.shiftKey || press.ctrlKey || press.metaKey;

/** What a press on a bar of keys goes on to do. */
export class KeyDrags {
  constructor(private readonly needs: KeyDragsNeeds) {}

  #timeAt({ clientX }: PointerEvent): number {
    const { left, width } = this.needs.strip.getBoundingClientRect();
    return (clientX - left) / width;
  }

  #snap(time: number, others: readonly Key[]): number {
    if (snapping.isOn === this.needs.tool.invertsSnap) return tidyTime(time);
    const times = [...others.map((key) => key.time), this.needs.spot()].filter((each) => each !== undefined);
    const near = snapped(time, times, this.needs.strip.getBoundingClientRect().width);
    return others.some((key) => key.time === near) ? near : tidyTime(near);
  }

  /** Adds a key, which the same press goes on to move. */
  add(press: PointerEvent): void {
    const { gradient, all } = this.needs.chosen;
    if (!gradient) return;
    const time = this.#snap(this.#timeAt(press), []);
    // The step of the stretch that it splits, or a flat band would turn into a fade.
    const step = inTimeOrder(all).findLast((other) => other.time <= time)?.step ?? 'linear';
    const key = { time, color: toHex(sampleGradient(gradient, time)), step };
    const next = all.findIndex((other) => other.time > time);
    const index = next < 0 ? all.length : next;
    this.drag(press, 'Add key', all.toSpliced(index, 0, key), [index]);
  }

  /** Starts from `keys`, and moves some of them by as far as the pointer goes. The last of those snaps. */
  drag(press: PointerEvent, label: string, keys: readonly Key[], indices = this.needs.chosen.indices): void {
    const { chosen } = this.needs;
    const moved = indices.flatMap((index) => keys[index] ?? []);
    const others = keys.filter((key) => !moved.includes(key));
    const from = moved.at(-1)?.time ?? 0;
    const gesture = this.needs.tool.begin(label);
    if (keys !== chosen.all) gesture.preview((tx) => chosen.write(tx, keys));
    chosen.highlight(indices);
    const finish = (kept: readonly number[]) => () => {
      gesture.commit();
      chosen.highlight(kept);
      this.needs.focus();
    };
    followDrag(this.needs.element, press, {
      move: (event) => {
        const to = this.#snap(from + this.#timeAt(event) - this.#timeAt(press), others);
        gesture.preview((tx) => chosen.write(tx, chosen.changed(shifting(moved, to - from), keys)));
      },
      click: finish(indices.slice(-1)),
      drop: finish(indices),
      abort: gesture.cancel,
    });
  }

  /** Chooses the keys that a press is dragged across. */
  box(press: PointerEvent): void {
    const { chosen } = this.needs;
    const kept = isAdding(press) ? chosen.indices : [];
    const box = el('div', 'box');
    followDrag(this.needs.element, press, {
      move: (event) => {
        const [low = 0, high = 1] = [press, event].map((each) => tidyTime(this.#timeAt(each))).sort((a, b) => a - b);
        Object.assign(box.style, { left: `${low * 100}%`, right: `${100 - high * 100}%` });
        this.needs.strip.append(box);
        chosen.highlight([...kept, ...chosen.all.flatMap(({ time }, at) => (time >= low && time <= high ? at : []))]);
        this.needs.tool.refresh();
      },
      click: () => chosen.letGo(),
      drop: () => {
        box.remove();
        this.needs.focus();
      },
      abort: () => box.remove(),
    });
  }
}
