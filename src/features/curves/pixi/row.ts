import type { SpriteModel } from 'midplay/world/pixi';
import { Container, Matrix } from 'pixi.js';

/** One sprite of a row. */
export interface Piece {
  /** Its index in the rule's placement. */
  readonly index: number;
  readonly prefab: string;
  readonly model: SpriteModel;
  /** From the prefab's pixels to the stage's. */
  readonly matrix: Matrix;
}

/** One of a placement's matrices, seen from above. */
export function matrixFromAbove(matrices: Float32Array, index: number, unit: number): Matrix {
  const at = (part: number) => matrices[index * 16 + part] ?? 0;
  return new Matrix(at(0), at(2), at(8), at(10), at(12) * unit, at(14) * unit);
}

/** More than this are a render group, so that a game which moves its world doesn't have each worked out again. */
const manyPieces = 500;

/** The sprites of one rule. They are used again from one placing to the next, so a drag makes few. */
export class Row {
  readonly container: Container;
  /** In the order of drawing: what is lower on the screen is in front. */
  pieces: readonly Piece[] = [];
  #copies: { readonly model: SpriteModel; readonly copy: Container }[] = [];

  constructor(parent: Container) {
    this.container = parent.addChild(new Container({ label: 'midplay:row', eventMode: 'none' }));
  }

  show(pieces: readonly Piece[]): void {
    const spare = new Map<SpriteModel, Container[]>();
    for (const { model, copy } of this.#copies) if (!spare.get(model)?.push(copy)) spare.set(model, [copy]);
    this.container.removeChildren();
    this.pieces = pieces.toSorted((a, b) => a.matrix.ty - b.matrix.ty);
    this.#copies = this.pieces.map(({ model, matrix }) => {
      const copy = spare.get(model)?.pop() ?? model.make();
      copy.setFromMatrix(matrix);
      this.container.addChild(copy);
      return { model, copy };
    });
    for (const [model, copies] of spare) for (const copy of copies) model.release(copy);
    this.container.isRenderGroup = pieces.length > manyPieces;
  }

  /** Of two rows at one height, that with the later `rank` is in front. */
  stack(height: number, rank: string): void {
    const { container } = this;
    container.label = `midplay:${rank}`;
    container.zIndex = height;
    container.depthOfChildModified();
  }

  dispose(): void {
    this.show([]);
    this.container.destroy();
  }
}
