import type { SpriteModel, Sprites } from 'midplay/world/pixi';
import { Container, type Matrix, type ObservablePoint } from 'pixi.js';
import type { AnyValues } from '../common-api';
import { fieldValues } from '../fields/values';
import type { Appearance } from '../play/actor';
import { pointOnStage, type StageEntry } from './stage-entry';

/** A container that says when it may have moved, so that nobody need poll thousands. */
class EntityContainer extends Container {
  onTouch: (() => void) | undefined;

  /** PixiJS calls this for each change of a position, turn, scale, skew or pivot, through a kept point too. */
  override _onUpdate(point?: ObservablePoint): void {
    super._onUpdate(point);
    this.onTouch?.();
  }
}

const isSame = (a: Matrix, b: Matrix) =>
  (['a', 'b', 'c', 'd', 'tx', 'ty'] as const).every((part) => Math.abs(a[part] - b[part]) < 1e-9);

function localMatrixOf(object: Container): Matrix {
  object.updateLocalTransform();
  return object.localTransform.clone();
}

/** From an object's own pixels to those of the root of its tree. `worldTransform` is only as of the last render. */
function matrixOf(object: Container): Matrix {
  const matrix = localMatrixOf(object);
  for (let above = object.parent; above; above = above.parent) matrix.prepend(localMatrixOf(above));
  return matrix;
}

/** What stands on the stage for one entity. */
export class StageFigure implements Appearance<StageEntry> {
  readonly object: Container;
  model: SpriteModel | undefined;
  #copy: Container | undefined;
  #placed: StageEntry | undefined;

  /** `onTouch` hears that the game may have moved it. */
  constructor(
    id: string,
    private readonly sprites: Sprites,
    onTouch: (() => void) | undefined,
  ) {
    const object = sprites.root.addChild(new EntityContainer({ label: `midplay:${id}` }));
    object.onTouch = onTouch;
    if (onTouch) object.on('added', onTouch).on('destroyed', onTouch);
    this.object = object;
  }

  /** False while the game has given it a parent that may move. */
  get isAtHome(): boolean {
    return !this.object.parent || this.object.parent === this.sprites.root;
  }

  /** Where it is now, in the stage's pixels, unless the game has destroyed it. */
  get pose(): Matrix | undefined {
    const { object } = this;
    if (object.destroyed) return undefined;
    return this.isAtHome ? localMatrixOf(object) : matrixOf(object).prepend(matrixOf(this.sprites.root).invert());
  }

  takeUp(entry: StageEntry): boolean {
    const before = this.#placed;
    const isMoved = !before || !isSame(before.matrix, entry.matrix) || before.height !== entry.height;
    this.#placed = entry;
    if (this.object.destroyed) return false;
    if (isMoved) this.#stand(entry);
    const { prefabs } = this.sprites;
    const prefab = entry.type?.given.prefab;
    return this.#show(prefab === undefined ? undefined : (prefabs.get(prefab) ?? prefabs.placeholder)) || isMoved;
  }

  fieldsOf(entry: StageEntry): AnyValues {
    const unit = this.sprites.pixelsPerUnit;
    return fieldValues(entry.type?.fields ?? [], entry.record, (point) => pointOnStage(entry, point, unit), unit);
  }

  setVisible(isVisible: boolean): void {
    this.object.visible = isVisible;
  }

  handOut(): Container {
    return this.object;
  }

  /** What the game has put in the object is only let go of. */
  dispose(): void {
    this.#show(undefined);
    this.object.destroy();
  }

  #stand({ matrix, height }: StageEntry): void {
    const { object } = this;
    const local = matrix.clone();
    if (object.parent && !this.isAtHome)
      local.prepend(matrixOf(this.sprites.root)).prepend(matrixOf(object.parent).invert());
    object.setFromMatrix(local);
    object.zIndex = height;
  }

  /** Returns whether that is another model. */
  #show(model: SpriteModel | undefined): boolean {
    if (model === this.model) return false;
    if (this.#copy) this.model?.release(this.#copy);
    this.model = model;
    this.#copy = model && this.object.addChildAt(model.make(), 0);
    return true;
  }
}
