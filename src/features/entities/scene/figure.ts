import { isLight, localMatrix, matrixIn, shownNodes } from 'midplay/scene';
import type { Model, Prefabs } from 'midplay/world';
import { type Light, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { AnyValues } from '../common-api';
import { fieldValues } from '../fields/values';
import type { Appearance } from '../play/actor';
import { EntityObject } from './entity-object';
import { type PlacedEntry, pointSpaceOf } from './placed-entry';

export interface FigureNeeds {
  readonly prefabs: Prefabs;
  /** The parent that its object has, unless the game gives it another. */
  home(): Object3D;
  lendLight(light: Light): () => void;
  /** The game may have moved it. Undefined where nothing depends on that. */
  readonly onTouch: (() => void) | undefined;
}

/** What stands in the scene for one entity. One that shows nothing has no object until the game asks for it. */
export class Figure implements Appearance<PlacedEntry> {
  model: Model | undefined;
  /** The one that its type makes, which is on no layer while the pool stands for it. */
  light: Light | undefined;
  #object: EntityObject | undefined;
  /** Where the record has it. */
  #placed: Matrix4;
  /** Where it is, in the scene's space. */
  #pose: Matrix4;
  /** The object's own transform, as of `#pose`. */
  #seen = new Matrix4();
  /** The part of the record's pose that a position, a turn and a scale can't hold. */
  #shear = new Matrix4();
  #copy: { object: Object3D; own: Matrix4; dispose(): void } | undefined;
  #endLight: (() => void) | undefined;
  #isEnded = false;

  constructor(
    placed: Matrix4,
    private readonly needs: FigureNeeds,
  ) {
    this.#placed = placed;
    this.#pose = placed;
  }

  /** Don't change it. */
  get pose(): Matrix4 {
    return this.#pose;
  }

  /** The object, if it has needed one. */
  get made(): Object3D | undefined {
    return this.#object;
  }

  /** The object, for the game to move. */
  handOut(): Object3D {
    EntityObject.watchClosely(this.object);
    return this.object;
  }

  get object(): EntityObject {
    if (this.#object) return this.#object;
    const { home, onTouch } = this.needs;
    const object: EntityObject = new EntityObject(onTouch && { onTouch, isAtHome: () => object.parent === home() });
    this.#object = object;
    if (this.#isEnded) return object;
    home().add(object);
    this.#stand(object);
    return object;
  }

  takeUp({ matrix, type }: PlacedEntry): boolean {
    const { prefabs } = this.needs;
    const prefab = type?.given.prefab;
    const isMoved = this.#place(matrix);
    return (prefab !== undefined && this.#show(prefabs.get(prefab) ?? prefabs.placeholder)) || isMoved;
  }

  fieldsOf(entry: PlacedEntry): AnyValues {
    return fieldValues(entry.type?.fields ?? [], entry.record, (point) =>
      new Vector3(...point).applyMatrix4(pointSpaceOf(entry)).toArray(),
    );
  }

  setVisible(isVisible: boolean): void {
    this.object.visible = isVisible;
  }

  /** Puts it where its record now has it, unless that is where the record had it before. Returns whether it did. */
  #place(matrix: Matrix4): boolean {
    if (matrix.elements.every((value, at) => Math.abs(value - (this.#placed.elements[at] ?? 0)) < 1e-9)) return false;
    this.#placed = matrix;
    this.#pose = matrix;
    if (this.#object) this.#stand(this.#object);
    return true;
  }

  /** Turns it as its record's place has turned, from wherever it is. One that the game has taken elsewhere stays. */
  carry(matrix: Matrix4): void {
    const object = this.#object;
    const turn = matrix.clone().multiply(this.#placed.clone().invert());
    this.#placed = matrix;
    if (!object) this.#pose = matrix;
    if (object?.parent !== this.needs.home()) return;
    object.position.applyMatrix4(turn);
    object.quaternion.premultiply(new Quaternion().setFromRotationMatrix(turn)).normalize();
    object.updateMatrix();
    this.follow();
  }

  /** Catches up with the game's moves. Returns whether there were any. */
  follow(): boolean {
    const now = this.#object && matrixIn(this.#object, this.needs.home());
    if (!now || now.equals(this.#seen)) return false;
    this.#seen = now;
    this.#pose = now.clone().multiply(this.#shear);
    return true;
  }

  /** Returns whether that is another model. */
  #show(model: Model | undefined): boolean {
    if (model === this.model) return false;
    this.model = model;
    this.#copy?.dispose();
    this.#copy = undefined;
    if (!model) return true;
    const { object, dispose } = model.copy();
    const lights = shownNodes(object)
      .filter(isLight)
      .filter(({ layers }) => layers.mask);
    const cleanUps = [...lights.map(this.needs.lendLight), () => object.removeFromParent(), dispose];
    this.object.add(object);
    this.#copy = {
      object,
      own: object.matrix.clone(),
      dispose() {
        for (const cleanUp of cleanUps) cleanUp();
      },
    };
    this.#shearCopy();
    return true;
  }

  prepare({ type }: PlacedEntry): void {
    const light = type?.given.light?.();
    if (!light) return;
    this.light = light;
    this.#endLight = this.needs.lendLight(light);
    this.object.add(light);
  }

  dispose(): void {
    this.#isEnded = true;
    this.#show(undefined);
    this.#endLight?.();
    this.#object?.removeFromParent();
  }

  #stand(object: Object3D): void {
    const home = this.needs.home();
    const local = matrixIn(home, object.parent ?? home).multiply(this.#placed);
    local.decompose(object.position, object.quaternion, object.scale);
    object.updateMatrix();
    object.updateWorldMatrix(true, false);
    this.#shear = localMatrix(object).invert().multiply(local);
    this.#seen = matrixIn(object, home);
    this.#shearCopy();
  }

  #shearCopy(): void {
    if (!this.#copy) return;
    const { object, own } = this.#copy;
    object.matrix.multiplyMatrices(this.#shear, own);
    object.updateMatrixWorld(true);
  }
}
