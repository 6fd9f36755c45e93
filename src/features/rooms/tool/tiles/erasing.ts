import type { DotDrag, Mode, Pointer } from 'midplay/editor/viewport';
import { pickRecord } from 'midplay/world/tool';
import { counted } from '../../generator/options';
import { roomKind } from '../../kind';
import { remember } from '../../remember';
import { colors, type RoomsToolState } from '../state';

/** The pointer's way is walked in steps of this many CSS pixels, so that a quick drag misses nothing. */
const pixelStep = 6;

/** Deletes the rooms that a drag passes over, with what is in them. They show red until the button is let go. */
export class Erasing implements Mode {
  #doomed: readonly string[] = [];
  #isDragging = false;

  constructor(private readonly state: RoomsToolState) {}

  readonly #preview = remember(
    () => [this.#doomed],
    () => ({ rooms: this.state.roomsOf(this.#doomed), color: colors.refused }),
  );

  hint(): string {
    return 'Click or drag over rooms to erase them, with what is in them. Pinned rooms stay.';
  }

  update(pointer: Pointer | undefined): void {
    const id = pointer && !this.#isDragging ? this.#roomAt(pointer) : undefined;
    const isSame = this.#doomed.length <= 1 && this.#doomed[0] === id;
    if (!this.#isDragging && !isSame) this.#doomed = id === undefined ? [] : [id];
    this.state.preview = this.#preview();
  }

  click(): void {}

  drag(from: Pointer): DotDrag {
    const { tool, viewport } = this.state;
    let last = from;
    const take = (pointer: Pointer) => {
      const id = this.#roomAt(pointer);
      if (id !== undefined && !this.#doomed.includes(id)) this.#doomed = [...this.#doomed, id];
    };
    const stop = () => {
      this.#isDragging = false;
      this.#doomed = [];
    };
    this.#doomed = [];
    this.#isDragging = true;
    take(from);
    return {
      move(pointer) {
        const { left, top } = tool.stage.getBoundingClientRect();
        const steps = Math.ceil(Math.hypot(pointer.x - last.x, pointer.y - last.y) / pixelStep);
        for (let step = 1; step <= steps; step++) {
          const clientX = left + last.x + ((pointer.x - last.x) * step) / steps;
          const clientY = top + last.y + ((pointer.y - last.y) * step) / steps;
          take(viewport.pointerAt(new MouseEvent('pointermove', { clientX, clientY })));
        }
        last = pointer;
      },
      release: () => {
        const ids = this.#doomed;
        stop();
        if (ids.length > 0) tool.edit(`Erase ${counted(ids.length, 'room')}`, (tx) => this.state.remove(tx, ids));
      },
      abort: stop,
    };
  }

  end(): void {
    this.state.preview = undefined;
  }

  #roomAt({ ray }: Pointer): string | undefined {
    const { state } = this;
    const id = pickRecord(state.tool, state.runtime.placements, roomKind, ray)?.id;
    return id !== undefined && state.whyFixed(id) === undefined ? id : undefined;
  }
}
