import type { Transaction, Vec3 } from 'midplay';
import type { Mode, Pointer } from 'midplay/editor/viewport';
import { uniqueName } from 'midplay/schema';
import { Matrix4, type Object3D, type Ray } from 'three';
import { roomKind } from '../../kind';
import { boxOf } from '../../kit/marker-boxes';
import type { DoorMarkup, Markup, PartRole } from '../../kit/markup';
import type { MeasuredRoom } from '../../kit/measure';
import { matrixOf } from '../../matrix';
import { apart, atHeight, headingOf, rounded } from '../../pose';
import { remember } from '../../remember';
import type { Box, Socket } from '../../shape';
import type { RoomsToolState } from '../state';
import { DoorSpots } from './door-spot';
import { ModelProbe, type PartHit } from './model-probe';
import { writeMarkup } from './writing';

/** What a click on the model does. */
export type Clicks = 'doors' | 'boxes' | PartRole;

const compass = ['south', 'southeast', 'east', 'northeast', 'north', 'northwest', 'west', 'southwest'];

const sideNameOf = (direction: Vec3) => compass.at(Math.round(headingOf(direction) / 45) % 8) ?? 'door';

const hints: Record<Clicks, string> = {
  doors: 'Click the model where a door should be. Click a door to change or remove it, or drag it.',
  boxes: 'Click a part of the model to put a box round it. Click a box’s dot, and drag its faces.',
  open: 'Click the parts that show while this door is joined. A second click takes one out.',
  closed: 'Click the parts that show while this door is free. A second click takes one out.',
};

/** Edits a prefab's doors and boxes, by clicks on one of its rooms. Every room of that prefab follows. */
export class Marking implements Mode {
  clicks: Clicks = 'doors';
  #door?: string;
  #box?: number;
  #pointer?: Pointer;
  /** The type that was last typed, which new doors get. */
  lastType = '';

  constructor(
    readonly state: RoomsToolState,
    readonly roomId: string,
    readonly prefab: string,
  ) {}

  get measured(): MeasuredRoom {
    return this.state.runtime.measured(this.prefab);
  }

  get markup(): Markup {
    return this.state.runtime.prefabs.markupOf(this.prefab) ?? {};
  }

  /** From the prefab's pivot to the space of the rooms. */
  get matrix(): Matrix4 {
    const room = this.state.tool.document.get(roomKind, this.roomId);
    return room ? matrixOf(room) : new Matrix4();
  }

  /** The name of the chosen door, while it is there. */
  get door(): string | undefined {
    const name = this.clicks === 'boxes' ? undefined : this.#door;
    return name !== undefined && Object.hasOwn(this.measured.shape.sockets, name) ? name : undefined;
  }

  set door(name: string | undefined) {
    this.#door = name;
    this.clicks = 'doors';
  }

  /** The place of the chosen box among the prefab's. */
  get box(): number | undefined {
    return this.clicks === 'boxes' && this.measured.boxes[this.#box ?? -1] ? this.#box : undefined;
  }

  set box(index: number | undefined) {
    this.#box = index;
  }

  readonly tools = remember(
    () => [this.measured],
    () => {
      const probe = new ModelProbe(this.measured);
      return { probe, spots: new DoorSpots(this.measured, probe) };
    },
  );

  readonly #hovered = remember(
    () => [this.tools(), this.clicks, this.door, JSON.stringify(this.#pointer?.ray)],
    () => {
      const hit = this.#pointer && this.hitAt(this.#pointer);
      const spot = hit && this.clicks === 'doors' ? this.tools().spots.at(hit) : undefined;
      return { hit, spot: spot && this.doorNear(spot) === undefined ? spot : undefined };
    },
  );

  hint(): string {
    return hints[this.clicks];
  }

  /** It ends with its room, as after an undo. */
  update(): void {
    const { tool, viewport } = this.state;
    if (tool.document.get(roomKind, this.roomId)?.prefab !== this.prefab) viewport.mode = undefined;
    if (this.clicks !== 'boxes' && this.door === undefined) this.clicks = 'doors';
  }

  /** A pointer's ray, about the prefab's pivot. */
  rayOf(pointer: Pointer): Ray {
    return this.state.space.ray(pointer.ray).applyMatrix4(this.matrix.invert());
  }

  /** The part that a click would act on. */
  hitAt(pointer: Pointer): PartHit | undefined {
    const { clicks, door } = this;
    const { marks } = this.measured.marked;
    // A wall and the doorway that replaces it stand in one place, and each is chosen for a role of its own.
    const isTaken = ({ node }: PartHit) => {
      const mark = marks.get(node);
      return mark !== undefined && (mark.name !== door || mark.role !== clicks);
    };
    const hits = this.tools().probe.hits(this.rayOf(pointer));
    return clicks === 'open' || clicks === 'closed' ? hits.find((hit) => !isTaken(hit)) : hits[0];
  }

  /** The part under a pointer, and the door that a click would add. It is worked out again only when either changes. */
  hovered(pointer: Pointer | undefined): { hit?: PartHit; spot?: Socket } {
    this.#pointer = pointer;
    return this.#hovered();
  }

  click(pointer: Pointer): void {
    const hit = this.hitAt(pointer);
    if (!hit) this.state.tool.notify('Click on the room that is being marked up.');
    else if (this.clicks === 'doors') this.#addDoor(hit);
    else if (this.clicks === 'boxes') this.#addBox(hit);
    else this.#togglePart(this.clicks, hit.node);
  }

  write(tx: Transaction, fields: Markup): void {
    writeMarkup(this.state.tool, tx, this.prefab, fields);
  }

  /** Without `fields`, the door is as the model has it. */
  writeDoor(tx: Transaction, name: string, fields: DoorMarkup | undefined): void {
    const { [name]: before, ...others } = this.markup.doors ?? {};
    this.write(tx, { doors: fields ? { ...others, [name]: { ...before, ...fields } } : others });
  }

  writeBox(tx: Transaction, index: number, { min, max, yaw }: Box): void {
    const box = { min: rounded(min, 1e6), max: rounded(max, 1e6), yaw: yaw || undefined };
    this.write(tx, { boxes: this.measured.boxes.toSpliced(index, 1, box) });
  }

  /** A door that the model or its grid gives is walled up. */
  removeDoor(name: string): void {
    const isDeclared = this.measured.declared.has(name);
    this.state.tool.edit('Remove door', (tx) => this.writeDoor(tx, name, isDeclared ? { fixed: 'closed' } : undefined));
  }

  /** The doors that it has only because nobody has said where its doors are. */
  get defaultDoors(): string[] {
    const { declared, marked, shape } = this.measured;
    const isUntouched = (name: string) => Object.hasOwn(shape.sockets, name) && !this.markup.doors?.[name];
    return marked.sockets.size > 0 ? [] : [...declared.keys()].filter(isUntouched);
  }

  /** Those of them that were changed stay, and so are stored whole. */
  removeDefaultDoors(): void {
    const { sockets } = this.measured.shape;
    const stored = Object.entries(this.markup.doors ?? {});
    const doors = stored.flatMap(([name, door]) => (sockets[name] ? [[name, { ...door, ...sockets[name] }]] : []));
    this.state.tool.edit('Remove doors', (tx) => this.write(tx, { sides: false, doors: Object.fromEntries(doors) }));
  }

  removeBox(index: number): void {
    const boxes = this.measured.boxes.toSpliced(index, 1);
    this.box = undefined;
    this.state.tool.edit('Remove box', (tx) => this.write(tx, { boxes: boxes.length > 0 ? boxes : undefined }));
  }

  /** The addresses of a door's parts. */
  partsOf(name: string, role: PartRole): string[] {
    return this.#pathsOf(this.measured.marked.nodesOf(role, name));
  }

  /** The door that is at about a spot already. */
  doorNear({ position }: Socket): string | undefined {
    const reach = this.tools().spots.unit / 4;
    return Object.entries(this.measured.shape.sockets).find(
      ([, other]) => apart(other.position, position) < reach,
    )?.[0];
  }

  #pathsOf(nodes: readonly Object3D[]): string[] {
    return nodes.flatMap((node) => this.measured.addresses.get(node)?.path ?? []);
  }

  #addDoor(hit: PartHit): void {
    const { spots } = this.tools();
    const spot = spots.at(hit);
    if (!spot) return;
    this.door = this.doorNear(spot);
    if (this.door !== undefined) return;
    const { doors = {} } = this.markup;
    const { declared, marked } = this.measured;
    const isUnder = ({ position }: Socket) => apart(atHeight(position, 0), atHeight(spot.position, 0)) < spots.unit / 4;
    // A side's own door that was walled up comes back, and one that is buried, as in stairs, is raised.
    const [own] =
      [...declared].find(([name, socket]) => isUnder(socket) && (doors[name]?.fixed || !marked.sockets.has(name))) ??
      [];
    const name = own ?? uniqueName(sideNameOf(spot.direction), new Set([...declared.keys(), ...Object.keys(doors)]));
    const closed = this.#pathsOf(spots.blocking(spot));
    const fresh = { ...spot, type: this.lastType || undefined, ...(closed.length > 0 && { closed }) };
    const door = { ...(!marked.sockets.has(name) && fresh), fixed: undefined };
    if (this.state.tool.edit('Add door', (tx) => this.writeDoor(tx, name, door))) this.door = name;
  }

  #addBox({ node }: PartHit): void {
    const { boxes, hasOwnBoxes } = this.measured;
    const { probe, spots } = this.tools();
    const { min, max } = boxOf(probe.boundsOf(node));
    // A floor stands for the space above it.
    const top =
      max[1] - min[1] < spots.unit / 8 ? Math.max(this.measured.alone.bounds.max.y, min[1] + spots.unit / 20) : max[1];
    const box: Box = {
      min: [min[0], max[1] > 0 ? Math.max(min[1], 0) : min[1], min[2]],
      max: [max[0], Number(top.toFixed(5)), max[2]],
    };
    const all = hasOwnBoxes ? [...boxes, box] : [box];
    if (this.state.tool.edit('Add box', (tx) => this.write(tx, { boxes: all }))) this.box = all.length - 1;
  }

  #togglePart(role: PartRole, node: Object3D): void {
    const { door, state } = this;
    const [path] = this.#pathsOf([node]);
    if (door === undefined || path === undefined) return;
    if (!this.tools().probe.hasParts) throw new Error('This model is one mesh, so no part of it can come and go.');
    const paths = this.partsOf(door, role);
    const toggled = paths.includes(path) ? paths.filter((other) => other !== path) : [...paths, path];
    state.tool.edit(`Change ${role} part`, (tx) => this.writeDoor(tx, door, { [role]: toggled }));
  }
}
