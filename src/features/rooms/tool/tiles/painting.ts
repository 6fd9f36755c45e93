import type { DotDrag, Mode, Pen, Pointer } from 'midplay/editor/viewport';
import { counted } from '../../generator/options';
import { roomKind } from '../../kind';
import type { Footprint } from '../../kit/footprint';
import { type Cell, keyOfCell, stepped } from '../../kit/tiling';
import { remember } from '../../remember';
import { addRoom, colors, type RoomsToolState, writePose } from '../state';
import { Family } from './family';
import { Frame } from './frame';
import { planStroke, type Stroke } from './stroke';

/** More cells than this in one stroke are most likely a slip towards the horizon. */
const mostCells = 4096;

interface Drag {
  readonly frame: Frame;
  /** The height at which the pointer is followed: that of the tiles' tops, where they are thick. */
  readonly sightHeight: number;
  readonly isRectangle: boolean;
  /** For a rectangle, its two corners. */
  cells: readonly Cell[];
}

/** Lays tiles on their grid, along the pointer's way or in a rectangle. A ghost shows them until the button is let go. */
export class Painting implements Mode {
  #turn = 0;
  #isMirrored = false;
  #drag?: Drag;
  /** The cell under the pointer, as a drag of one cell. */
  #hover?: Drag & { readonly key: string };

  constructor(
    private readonly state: RoomsToolState,
    readonly prefab: string,
  ) {}

  get #footprint(): Footprint | undefined {
    return this.state.runtime.measured(this.prefab).footprint;
  }

  get #shown(): Drag | undefined {
    return this.#drag ?? this.#hover;
  }

  readonly #family = remember(
    () => [this.#shown?.frame, this.state.runtime.placements.prefabs.version],
    () => this.#shown && new Family(this.state.runtime, this.#shown.frame, this.prefab),
  );

  readonly #stroke = remember(
    () => [this.#shown?.cells, this.#family(), this.#turn, this.#isMirrored, this.state.runtime.layout.version],
    (): Stroke | undefined => {
      const { state, prefab } = this;
      const footprint = this.#footprint;
      const family = this.#family();
      if (!this.#shown || !footprint || !family) return undefined;
      const { frame, isRectangle, cells } = this.#shown;
      const [from = [0, 0], to = from] = cells;
      const isRing = isRectangle && frame.isForWalls && family.makesPaths;
      const all = isRing ? frame.ringBetween(from, to) : isRectangle ? frame.cellsBetween(from, to) : cells;
      const how = { prefab, footprint, turn: this.#turn, mirrored: this.#isMirrored };
      const needs = { ...how, runtime: state.runtime, frame, family, whyFixed: (id: string) => state.whyFixed(id) };
      return planStroke(needs, all, isRing || (!isRectangle && family.makesPaths));
    },
  );

  readonly #preview = remember(
    () => [this.#stroke()],
    () => ({ rooms: this.#stroke()?.tiles.map(({ room }) => room) ?? [], color: colors.snapped }),
  );

  hint(): string {
    const isWall = this.#footprint?.isWall;
    const rectangle = isWall ? 'enclose a rectangle' : 'fill a rectangle';
    if (this.state.choice.brush === 'fill') return `Drag to ${rectangle}. R turns the piece.`;
    const drag = this.#family()?.makesPaths
      ? 'Drag a path, and its corners choose themselves'
      : 'Click or drag to paint';
    return `${drag}. Shift and a drag ${rectangle.replace(' ', 's ')}. R turns the piece.`;
  }

  turn(steps: number): void {
    this.#turn += steps * (this.#footprint?.tiling.turn ?? 90);
  }

  mirror(): void {
    this.#isMirrored = !this.#isMirrored;
  }

  /** Follows the pointer, and shows the ghost. */
  update(pointer: Pointer | undefined): void {
    if (!this.#footprint) this.state.viewport.mode = undefined;
    if (!this.#drag) this.#hoverAt(pointer);
    this.state.preview = this.#footprint && this.#preview();
  }

  click(pointer: Pointer): void {
    this.drag(pointer)?.release(pointer);
  }

  drag(from: Pointer): DotDrag | undefined {
    this.#hoverAt(from);
    if (!this.#hover) {
      this.state.tool.notify('That isn’t on the work plane. Click below the horizon.');
      return undefined;
    }
    const drag = { ...this.#hover, isRectangle: from.shiftKey || this.state.choice.brush === 'fill' };
    this.#drag = drag;
    return {
      move: (pointer) => {
        for (const each of [...(pointer.passed ?? []), pointer]) this.#extend(drag, each);
      },
      release: () => {
        const stroke = this.#stroke();
        this.#drag = undefined;
        if (stroke) this.#lay(stroke);
      },
      abort: () => {
        this.#drag = undefined;
      },
    };
  }

  end(): void {
    this.state.preview = undefined;
  }

  /** The grid round the pointer, and the cells that are left out. */
  paint(pen: Pen): void {
    if (!this.#shown) return;
    const { frame, cells } = this.#shown;
    const last = cells.at(-1) ?? [0, 0];
    // Walls stand on the lines of the floors' grid, so that is the one to show.
    const floors = frame.forFloors();
    const around = floors.cellAt(frame.centreOf(last));
    for (let i = -3; i <= 3; i++) {
      for (let j = -3; j <= 3; j++) {
        const isNear = Math.hypot(...frame.tiling.centreOf([i, j])) <= frame.tiling.size * 2.9;
        if (isNear) pen.line(floors.outlineOf(stepped(around, [i, j])), { color: '#ffffff38', width: 1 });
      }
    }
    const { refused = [], tiles = [] } = this.#stroke() ?? {};
    for (const { cell } of refused.slice(0, 200))
      pen.line(frame.outlineOf(cell), { color: colors.refused, fill: '#ff5c7230' });
    const words = refused.at(-1)?.reason ?? (tiles.length > 1 && counted(tiles.length, 'piece'));
    if (words) pen.text(frame.centreOf(last), words, refused.length > 0 ? colors.refused : colors.snapped);
  }

  #hoverAt(pointer: Pointer | undefined): void {
    const { state, prefab } = this;
    const footprint = this.#footprint;
    const point = pointer && footprint && state.aim.floorAt(pointer, prefab, state.choice.stacks);
    if (!point) {
      this.#hover = undefined;
      return;
    }
    const frame = Frame.near(state.runtime, footprint, point);
    const rise = (state.aim.roomUnder(pointer)?.height ?? -Infinity) - frame.height;
    const sightHeight = frame.height + (rise > 0 && rise <= frame.tiling.size * 0.51 ? rise : 0);
    const cell = frame.cellAt(state.aim.pointAt(pointer, sightHeight) ?? point);
    const key = `${frame.centreOf(cell)} ${frame.pose.yaw}`;
    // The same frame and cells, so that the plan is kept while the pointer stays in one cell.
    const kept = key === this.#hover?.key ? this.#hover : { frame, key, cells: [cell], isRectangle: false };
    this.#hover = { ...kept, sightHeight };
  }

  #extend(drag: Drag, pointer: Pointer): void {
    const { frame, cells } = drag;
    const point = this.state.aim.pointAt(pointer, drag.sightHeight);
    const [first] = cells;
    const last = cells.at(-1);
    const cell = point && frame.cellAt(point);
    if (!cell || !first || !last || keyOfCell(cell) === keyOfCell(last)) return;
    if (drag.isRectangle) {
      if (frame.countBetween(first, cell) <= mostCells) drag.cells = [first, cell];
      return;
    }
    if (cells.length + Math.abs(cell[0] - last[0]) + Math.abs(cell[1] - last[1]) > mostCells) return;
    const path = [...cells];
    for (const next of frame.tiling.cellsTo(last, cell)) {
      // Going back along a path takes it up again.
      const before = this.#family()?.makesPaths ? path.at(-2) : undefined;
      if (before && keyOfCell(before) === keyOfCell(next)) path.pop();
      else path.push(next);
    }
    drag.cells = path;
  }

  #lay({ tiles, refused }: Stroke): void {
    const { tool, runtime } = this.state;
    const [first] = refused;
    const label = `Paint ${runtime.placements.prefabs.nameOf(this.prefab)}`;
    const isMade =
      tiles.length > 0 &&
      tool.edit(label, (tx) => {
        for (const { room, replaces } of tiles) {
          if (replaces === undefined) addRoom(tx, room);
          else {
            tx.change(roomKind, replaces, { prefab: room.prefab });
            writePose(tx, replaces, room);
          }
        }
      });
    if (first && isMade) tool.notify(`${counted(refused.length, 'cell')} left out. ${first.reason}`);
    else if (first) tool.notify(first.reason, 'error');
  }
}
