import type { ColorSource, Container, Texture } from 'pixi.js';
import { type Aspect, borrowMethod, showOver } from './borrow';
import type { StageEdit } from './kind';
import { showOrder } from './order';
import { showPicture } from './picture';
import { type PoseEdit, showPose } from './pose';
import { isText, isTextured } from './sorts';
import { Words, type WordsEdit } from './words';

/** An object's records as one, with what they name looked up. */
export type Shown = Omit<StageEdit, 'texture'> & { readonly texture?: Texture };

function multiplyTints(own: ColorSource, hex: string): number {
  const tint = Number.parseInt(hex.slice(1), 16);
  const channel = (shift: number) =>
    Math.round((((Number(own) >> shift) & 255) * ((tint >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Begins, changes or ends an aspect, by whether there is an edit of it. */
function follow<Edit, Kept extends Aspect<Edit>>(
  aspect: Kept | undefined,
  edit: Edit | undefined,
  begin: (edit: Edit) => Kept,
): Kept | undefined {
  if (edit === undefined) return void aspect?.release();
  aspect?.show(edit);
  return aspect ?? begin(edit);
}

/** What is done to one object. Only the aspects that are edited are borrowed from it. */
export class EditedObject {
  /** The records in effect on it. There is seldom more than one. */
  readonly ids = new Set<string>();
  /** The picture that it shows in place of its own. */
  texture?: Texture;
  words?: Words;
  #pose?: Aspect<PoseEdit>;
  #tint?: Aspect<string>;
  #alpha?: Aspect<number>;
  #hiding?: Aspect<boolean>;
  #order?: Aspect<number>;
  #orderedIn: Container | null = null;
  #picture?: Aspect<Texture>;
  readonly #giveBack;

  constructor(readonly object: Container) {
    const { destroy } = object;
    // Or `destroy(true)` would take the edit's picture along, in place of the game's.
    this.#giveBack = borrowMethod(object, 'destroy', (...options) => {
      this.show({});
      destroy.apply(object, options);
    });
  }

  show({ offset, angle, scale, tint, alpha, visible, order, texture, text, style }: Shown): void {
    const { object } = this;
    const { parent } = object;
    if (object.destroyed) return;
    const pose = offset || angle || scale ? { offset, angle, scale } : undefined;
    this.#pose = follow(this.#pose, pose, (edit: PoseEdit) => showPose(object, edit));
    this.#tint = follow(this.#tint, tint, (edit) => showOver(object, 'tint', edit, { combine: multiplyTints }));
    this.#alpha = follow(this.#alpha, alpha, (edit) =>
      showOver(object, 'alpha', edit, { combine: (own, factor) => Math.min(own * factor, 1) }),
    );
    // `visible` stays the game's, which may decide things by it. This one also keeps clicks off.
    this.#hiding = follow(this.#hiding, visible === false ? true : undefined, (edit: boolean) =>
      showOver(object, 'renderable', edit, { combine: () => false, readsAsDrawn: true }),
    );

    if (parent !== this.#orderedIn) this.#order = void this.#order?.release();
    this.#orderedIn = parent;
    if (parent) this.#order = follow(this.#order, order || undefined, (edit) => showOrder(object, parent, edit));

    this.texture = texture;
    if (isTextured(object)) this.#picture = follow(this.#picture, texture, (edit) => showPicture(object, edit));
    const words = text !== undefined || style ? { text, style } : undefined;
    if (isText(object)) this.words = follow(this.words, words, (edit: WordsEdit) => new Words(object, edit));
  }

  release(): void {
    this.show({});
    this.#giveBack();
  }
}
