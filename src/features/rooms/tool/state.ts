import { newId, type Transaction } from 'midplay';
import type { Item, ToolContext } from 'midplay/editor/shell';
import { Space, useViewport } from 'midplay/editor/viewport';
import { useGhost } from 'midplay/world/tool';
import { titleOf } from '../judge';
import { type Room, roomKind } from '../kind';
import type { Door } from '../layout';
import type { RoomsRuntime } from '../link';
import { matrixOf } from '../matrix';
import type { Pose } from '../pose';
import type { Prism } from '../prism';
import { remember } from '../remember';
import { Aim } from './aim';
import type { Fit } from './fitting';
import { Ground } from './ground';
import { KitChoice } from './kit-choice';
import { WorkPlane } from './work-plane';

/** Rooms to show as a ghost. */
export interface Preview {
  readonly rooms: readonly Room[];
  readonly color: string;
}

export const itemOf = (id: string): Item => ({ kind: roomKind, id });

export const colors = { free: '#7fb8ff', snapped: '#5fe39a', refused: '#ff5c72', buried: '#ffa23e', door: '#ffd166' };

export const colorOf = ({ reason, joins, buriedAt }: Fit): string =>
  reason ? colors.refused : buriedAt?.length ? colors.buried : joins ? colors.snapped : colors.free;

export function writePose(tx: Transaction, id: string, { position, yaw, mirrored }: Pose): void {
  tx.change(roomKind, id, { position, yaw: yaw || null, mirrored: mirrored || null });
}

export function addRoom(tx: Transaction, room: Room, fields: Partial<Pick<Room, 'name' | 'start'>> = {}): void {
  const id = newId();
  tx.add(roomKind, id, { prefab: room.prefab, ...fields });
  writePose(tx, id, room);
}

/** What the parts of the rooms tool share: the editor, the running feature, the work plane and the ghost. */
export class RoomsToolState {
  readonly viewport;
  readonly space;
  readonly ground;
  readonly plane;
  readonly aim;
  readonly choice;
  /** The free door that the palette is narrowed to. */
  door?: Door;
  #fit?: Fit;
  #preview?: Preview;
  readonly #ghost;
  readonly #hidden = new Set<string>();
  /** What the world has been told to hide: those, and the rooms above the work plane. */
  readonly #hiddenInWorld = new Set<string>();
  #hidingVersion = 0;
  #isActive = false;

  constructor(
    readonly tool: ToolContext,
    readonly runtime: RoomsRuntime,
  ) {
    const { layout, placements } = runtime;
    this.viewport = useViewport(tool);
    this.space = new Space(placements.root);
    this.space.expectUpright(tool, this.viewport, 'rooms');
    this.#ghost = useGhost(tool, () => placements);
    this.ground = new Ground(this.viewport, this.space, runtime);
    this.plane = new WorkPlane(this.viewport, this.space, this.ground);
    this.aim = new Aim({ runtime, viewport: this.viewport, space: this.space, ground: this.ground, plane: this.plane });
    this.choice = new KitChoice(runtime);
    const resetPlane = () =>
      this.plane.reset(this.roomsOf(tool.document.ids(roomKind)).map(({ position }) => position[1]));
    resetPlane();
    tool.on('level', resetPlane);

    const rehideAll = () => {
      for (const id of new Set([...this.#hiddenInWorld, ...layout.rooms.keys()])) this.#rehide(id);
    };
    const followPlane = remember(
      () => (this.plane.hidesAbove ? [this.plane.height, layout.version] : [false, false]),
      rehideAll,
    );
    tool.onActivate(() => {
      this.#isActive = true;
      rehideAll();
      return () => {
        this.#isActive = false;
        this.door = undefined;
        rehideAll();
      };
    });
    tool.onUpdate(() => {
      followPlane();
      const { door } = this;
      if (door && (!layout.rooms.get(door.room)?.doors.includes(door) || layout.partnerOf(door))) this.door = undefined;
    });
  }

  /** The heights that rooms stand at and doors lead to, lowest first. */
  readonly storeys = remember(
    () => [this.runtime.layout.version],
    () => {
      const all = [...this.runtime.layout.rooms.values()].flatMap(({ room, doors }) => [room, ...doors]);
      return [...new Set(all.map(({ position }) => Number(position[1].toFixed(3)) + 0))].sort((a, b) => a - b);
    },
  );

  /** The free doors of the rooms that are shown. A wall's lead nowhere. */
  readonly freeDoors = remember(
    () => [this.runtime.layout.version, this.#hidingVersion],
    () =>
      this.runtime.layout
        .doors()
        .filter((door) => this.shows(door.room) && !this.runtime.layout.partnerOf(door) && !this.isWall(door.room)),
  );

  /** The starts and the rooms that are pinned. */
  readonly marked = remember(
    () => [this.runtime.layout.version],
    () => [...this.runtime.layout.rooms.values()].filter(({ room }) => room.start || room.pinned),
  );

  /** The ghost of rooms that are being placed or moved. */
  get fit(): Fit | undefined {
    return this.#fit;
  }

  set fit(fit: Fit | undefined) {
    if (fit === this.#fit) return;
    this.#fit = fit;
    this.preview = fit && { rooms: fit.rooms, color: colorOf(fit) };
  }

  set preview(preview: Preview | undefined) {
    if (preview === this.#preview) return;
    this.#preview = preview;
    const placed = preview?.rooms.map((room) => ({
      prefab: this.runtime.measured(room.prefab).alone,
      matrix: matrixOf(room),
    }));
    this.#ghost.show(placed ?? [], preview?.color);
  }

  get selected(): string[] {
    return this.tool.selection.ids(roomKind);
  }

  roomsOf(ids: readonly string[]): Room[] {
    return ids.flatMap((id) => this.tool.document.get(roomKind, id) ?? []);
  }

  /** The space that some rooms would take. */
  prismsOf(rooms: readonly Room[]): Prism[] {
    const { runtime } = this;
    return rooms.flatMap((room) => runtime.layout.stand('', room, runtime.measured(room.prefab).shape).prisms);
  }

  isWall(id: string): boolean {
    return this.runtime.measuredRoom(id).isWall;
  }

  /** Why a brush or the generator must leave a room as it is, if it must. */
  whyFixed(id: string): string | undefined {
    const { tool, runtime } = this;
    const room = tool.document.get(roomKind, id);
    if (!room) return 'The game has put a room there.';
    const isLocked = tool.selection.isLocked(itemOf(id)) || !tool.mayChange(roomKind, id);
    return room.pinned || isLocked ? `“${titleOf(room, runtime)}” is ${room.pinned ? 'pinned' : 'locked'}.` : undefined;
  }

  /** Deletes rooms, with what is in them. */
  remove(tx: Transaction, ids: readonly string[]): void {
    for (const { kind, id } of [...ids.map(itemOf), ...this.runtime.children.under(ids)]) tx.remove(kind, id);
  }

  shows(id: string): boolean {
    const { plane, runtime } = this;
    const floor = runtime.layout.rooms.get(id)?.room.position[1] ?? -Infinity;
    return !this.#hidden.has(id) && !(plane.hidesAbove && this.#isActive && floor > plane.height + 0.1);
  }

  hide(id: string, isHidden: boolean): void {
    this.#hidden[isHidden ? 'add' : 'delete'](id);
    this.#rehide(id);
  }

  #rehide(id: string): void {
    const isHidden = !this.shows(id);
    if (isHidden === this.#hiddenInWorld.has(id)) return;
    this.#hiddenInWorld[isHidden ? 'add' : 'delete'](id);
    this.#hidingVersion++;
    this.runtime.placements.hide(roomKind, id, isHidden);
  }
}
