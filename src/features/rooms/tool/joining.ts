import type { DotDrag, Pen, Pointer } from 'midplay/editor/viewport';
import { counted } from '../generator/options';
import { roomKind } from '../kind';
import type { Door } from '../layout';
import { type Corridor, planCorridor } from './corridors';
import { addRoom, colors, type RoomsToolState } from './state';

/** How near, in CSS pixels, the pointer must come to a door to aim at it. */
const reach = 22;

/** A drag from one free door to another, which joins them with corridors. */
export class Joining {
  #drag?: { readonly from: Door; pointer: Pointer; to?: Door; readonly plans: Map<Door, Corridor> };

  constructor(private readonly state: RoomsToolState) {
    state.tool.command({
      name: 'rooms.stopJoining',
      label: 'Stop joining',
      keys: 'Escape',
      when: () => this.#drag !== undefined,
      run: () => this.#stop(),
    });
    state.tool.hint(() => this.#drag && 'Let go on another free door, and corridors join the two.');
  }

  get isDragging(): boolean {
    return this.#drag !== undefined;
  }

  drag(from: Door): DotDrag {
    let hasMoved = false;
    return {
      move: (pointer) => {
        if (!hasMoved) this.#drag = { from, pointer, plans: new Map() };
        hasMoved = true;
        this.#aim(pointer);
      },
      release: (pointer) => {
        this.#aim(pointer);
        const corridor = this.#corridor;
        const isOver = this.#drag === undefined;
        this.#stop();
        if (corridor) this.#lay(corridor);
        else if (!isOver) this.state.tool.notify('Let go on another free door to join the two.');
      },
      abort: () => this.#stop(),
    };
  }

  paint(pen: Pen): void {
    if (!this.#drag) return;
    const { from, to, pointer } = this.#drag;
    const { rooms = [], reason } = this.#corridor ?? {};
    const end = to?.position ?? this.state.aim.pointAt(pointer, from.position[1]);
    const color = reason ? colors.refused : to ? colors.snapped : '#ffffff';
    if (end && rooms.length === 0) pen.line([from.position, end], { color, dashed: true, width: 2, arrow: true });
    if (to) pen.text(to.position, reason ?? counted(rooms.length, 'room'), color);
  }

  get #corridor(): Corridor | undefined {
    const { to, plans } = this.#drag ?? {};
    return to && plans?.get(to);
  }

  #aim(pointer: Pointer): void {
    const drag = this.#drag;
    if (!drag) return;
    const { viewport, space, runtime } = this.state;
    const gaps = this.state.freeDoors().map((door) => {
      const [x, y] = viewport.project(space.toWorld(door.position)) ?? [Infinity, Infinity];
      return { door, gap: Math.hypot(x - pointer.x, y - pointer.y) };
    });
    const [nearest] = gaps.filter(({ gap }) => gap <= reach).sort((a, b) => a.gap - b.gap);
    const to = nearest?.door === drag.from ? undefined : nearest?.door;
    drag.pointer = pointer;
    if (to === drag.to) return;
    drag.to = to;
    if (to && !drag.plans.has(to)) drag.plans.set(to, planCorridor(runtime, drag.from, to));
    this.state.preview = { rooms: this.#corridor?.rooms ?? [], color: colors.snapped };
  }

  #stop(): void {
    if (this.#drag) this.state.preview = undefined;
    this.#drag = undefined;
  }

  #lay({ rooms, reason }: Corridor): void {
    const { tool } = this.state;
    const refusal = reason ?? tool.cannotAdd(roomKind);
    if (refusal) {
      tool.notify(refusal, 'error');
      return;
    }
    tool.edit('Join doors', (tx) => {
      for (const room of rooms) addRoom(tx, room);
    });
  }
}
