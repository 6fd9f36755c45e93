import type { GridBox, Land, LandChange, Ribbon } from 'midplay/land';
import { matrixIn } from 'midplay/scene';
import type { Contents } from 'midplay/world';
import { Group, Matrix4, type Object3D, Vector3 } from 'three';
import type { Builder } from './chunks/build';
import { TerrainColliders } from './colliders';
import { Drawing } from './drawing/drawing';
import { Look, type LookNeeds } from './drawing/look';
import { layerKeys, type Terrain, terrainKind } from './kind';
import { flatBase } from './shape/base';
import { type BaseSourceNeeds, followBase, haveSameBase } from './shape/base-source';
import { boxAround, gridOf, patchOf, wholeOf } from './shape/grid';
import { Heightfield } from './shape/heightfield';
import { Relief } from './shape/relief';
import { type Strip, stripOf } from './shape/strips';

export interface TerrainViewNeeds extends BaseSourceNeeds, LookNeeds {
  readonly root: Object3D;
  readonly land: Land;
  readonly contents: Contents;
  readonly builder: Builder;
  onSettled(): void;
}

/** More changed places than this are told of as one. */
const mostBoxes = 64;
const identity = /* @__PURE__ */ new Matrix4();

/** One terrain in the game, for as long as its grid stays the same. It passes each change on to just what that reaches. */
export class TerrainView {
  readonly object = new Group();
  readonly field: Heightfield;
  readonly look: Look;
  readonly drawing: Drawing;
  readonly #colliders: TerrainColliders;
  #stopBase: () => void;
  /** The keys of tiles that have been found damaged. */
  readonly #damaged = new Set<string>();

  /** `eraseOld` takes away what shows of the terrain on its last grid, which stays until this has something to draw. */
  constructor(
    readonly id: string,
    public terrain: Terrain,
    private readonly needs: TerrainViewNeeds,
    private eraseOld?: () => void,
  ) {
    const { root, land, contents } = needs;
    const { height, sculpt, holes, paint } = terrain;
    const grid = gridOf(terrain);
    const strips = [...land.ribbons].map(([key, ribbon]) => this.#stripOf(key, ribbon));
    const onDamage = (key: string) => this.#noteDamage(key);
    const relief = new Relief({ grid, height, sculpt, holes, paint: Object.values(paint), strips }, onDamage);
    this.field = new Heightfield(relief, flatBase);
    this.#colliders = new TerrainColliders({ id, contents, field: this.field, root });
    // It tells of its first look before there is anything to draw again.
    let drawing: Drawing | undefined;
    this.look = new Look(id, terrain, needs, () => drawing?.outdate(wholeOf(grid)));
    drawing = new Drawing({ ...needs, field: this.field, look: this.look, onDamage, onBuilt: () => this.#takeOver() });
    this.drawing = drawing;
    this.object.name = terrain.name;
    this.object.layers = root.layers;
    root.add(this.object.add(drawing.parent.object));
    this.object.updateWorldMatrix(true, true);
    this.#stopBase = this.#followBase();
  }

  /** Takes another version of the record, which has the same grid. */
  follow(terrain: Terrain): void {
    const before = this.terrain;
    const { relief } = this.field;
    this.terrain = terrain;
    this.object.name = terrain.name;
    this.look.follow(terrain);
    if (!haveSameBase(before, terrain)) {
      this.#stopBase();
      this.#stopBase = this.#followBase();
    }
    relief.height = terrain.height;
    const sculpted = relief.sculpt.replace(terrain.sculpt);
    this.#change('natural', before.height === terrain.height ? sculpted : [wholeOf(relief.grid)]);
    this.#change('height', relief.holes.replace(terrain.holes));
    this.#change(
      'paint',
      layerKeys.flatMap((key, index) => relief.paint[index]?.replace(terrain.paint[key]) ?? []),
    );
    if (before.water?.level !== terrain.water?.level) this.#announce('natural', [wholeOf(relief.grid)]);
    if (this.#damaged.size > 0) this.#reportDamage();
  }

  followRibbon(key: string): void {
    const ribbon = this.needs.land.ribbons.get(key);
    const strip = ribbon && this.#stripOf(key, ribbon);
    const strips = [strip ?? [], this.field.relief.strips.set(key, strip) ?? []].flat();
    const boxesOf = (isMeant: (strip: Strip) => boolean) => strips.filter(isMeant).map(({ box }) => box);
    this.#change(
      'height',
      boxesOf(({ levels }) => levels),
    );
    this.#change(
      'paint',
      boxesOf(({ levels, layer }) => !levels && layer !== undefined),
    );
  }

  /** Colliders wait for the end of a drag, in which the engine would build them again at every step. */
  update(): void {
    const { context } = this.needs;
    void this.drawing.work();
    if (!this.#colliders.isStale) return;
    if (context.document.gestureId === undefined) this.#colliders.flush();
    else context.requestFrame();
  }

  /** Stops following anything. What it has drawn stays until the result is called. */
  retire(): () => void {
    this.#stopBase();
    this.look.stop();
    this.drawing.stop();
    this.#colliders.dispose();
    this.needs.context.report(`tiles ${this.id}`);
    const erase = () => {
      this.drawing.dispose();
      this.look.materials.dispose();
      this.object.removeFromParent();
    };
    if (!this.eraseOld) return erase;
    erase();
    return this.eraseOld;
  }

  #takeOver(): void {
    this.eraseOld?.();
    this.eraseOld = undefined;
  }

  #followBase(): () => void {
    return followBase(this.id, this.terrain, this.needs, (base) => {
      this.field.base = base;
      this.#change('natural', [wholeOf(this.field.relief.grid)]);
    });
  }

  #stripOf(key: string, ribbon: Ribbon): Strip {
    const grid = gridOf(this.terrain);
    const matrix = matrixIn(ribbon.space, this.needs.root);
    if (matrix.equals(identity)) return stripOf(key, ribbon, grid);
    const sections = ribbon.sections.slice();
    const point = new Vector3();
    for (let at = 0; at < sections.length; at += 3)
      point.fromArray(sections, at).applyMatrix4(matrix).toArray(sections, at);
    return stripOf(key, { ...ribbon, sections, shoulder: ribbon.shoulder * matrix.getMaxScaleOnAxis() }, grid);
  }

  #change(what: LandChange['what'], all: readonly GridBox[]): void {
    const boxes = all.length > mostBoxes ? [boxAround(all)] : all;
    for (const box of boxes) {
      this.drawing.outdate(box);
      if (what === 'paint') continue;
      this.field.forget(box);
      this.#colliders.outdate(box);
    }
    if (boxes.length > 0) this.#announce(what, boxes);
  }

  #announce(what: LandChange['what'], boxes: readonly GridBox[]): void {
    this.needs.land.announce({ what, patches: boxes.map((box) => patchOf(this.field.relief.grid, box)) });
    this.needs.context.requestFrame();
  }

  #noteDamage(key: string): void {
    if (this.#damaged.has(key)) return;
    if (this.#damaged.add(key).size === 1) this.#reportDamage();
  }

  #reportDamage(): void {
    const { sculpt, holes, paint } = this.field.relief;
    const isDamaged = (key: string) => [sculpt, holes, ...paint].some((tiles) => tiles.isDamaged(key));
    // Only the first is named, and checking a tile unpacks it.
    for (const key of this.#damaged) {
      if (isDamaged(key)) break;
      this.#damaged.delete(key);
    }
    const [first] = this.#damaged;
    const message = `The terrain "${this.terrain.name}" has damaged brushwork, such as the tile "${first}". That is left out until it is brushed over.`;
    const problem = { kind: terrainKind.name, id: this.id, message };
    this.needs.context.report(`tiles ${this.id}`, first === undefined ? undefined : problem);
  }
}
