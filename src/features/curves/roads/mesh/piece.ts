import { type Model, measureModel } from 'midplay/world';
import { Box3, Group, Matrix4, Vector3 } from 'three';
import type { Bend } from './bend';
import { BentPart, type HiddenCaps } from './bent-part';
import type { Template } from './template';

/** Neighbouring repeats of one prefab, as a model for the world to draw, cull, pick and collide with. */
export interface Piece {
  readonly model: Model;
  readonly matrix: Matrix4;
  /** In the scene's space. */
  readonly bounds: Box3;
  dispose(): void;
}

export class PieceBuilder {
  readonly #parts: BentPart[];

  /** Whole numbers for `origin` survive the world's Float32 matrices, so that pieces meet exactly. */
  constructor(
    private readonly template: Template,
    readonly origin: Vector3,
  ) {
    this.#parts = template.parts.map((part) => new BentPart(part));
  }

  add(bend: Bend, hidden: HiddenCaps, spend: (triangles: number) => void): void {
    for (const part of this.#parts) part.add(bend, hidden, spend);
  }

  finish(): Piece {
    const { id, prefab } = this.template.model;
    const meshes = this.#parts.map((part) => part.toMesh()).filter(({ geometry }) => geometry.index?.count);
    const object = new Group();
    for (const mesh of meshes) object.add(mesh);
    // The world measures to the pivot, and the piece must show while any of it is near enough.
    const drawDistance = prefab.drawDistance && prefab.drawDistance + reachOf(object);
    const model = measureModel(id, { object, drawDistance, collider: prefab.collider === 'none' ? 'none' : 'mesh' });
    return {
      model,
      matrix: new Matrix4().setPosition(this.origin),
      bounds: model.bounds.clone().translate(this.origin),
      dispose() {
        for (const { geometry } of meshes) geometry.dispose();
      },
    };
  }
}

const reachOf = (object: Group) =>
  new Box3().setFromObject(object).expandByPoint(new Vector3()).getSize(new Vector3()).length();
