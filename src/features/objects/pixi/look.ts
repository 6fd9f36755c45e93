import type { Container, Texture } from 'pixi.js';
import { distinct, hash } from '../hash';
import { isGraphics, isMidplays, isText, isTextured, lastingNameOf, type Textured, typeOf } from './sorts';

/**
 * What an object looked like when it was first seen, before any edit. Stored ids hold these hashes, so what goes into
 * them is part of the file format. Sizes stay out of `form`, since a game takes them from the window's.
 */
export interface Look {
  /** Its type with its picture, font or shapes, or for a container the sorts of thing in it. Empty if it draws nothing. */
  readonly form: string;
  /** Where it stood in its parent. */
  readonly spot: string;
  /** Its tint with its colours or words, or for a container its parts'. */
  readonly paint: string;
  /** Its children's forms. */
  readonly parts: readonly string[];
}

// For the object's life rather than the feature's, so that a pooled object is the same when it is back.
const looks = new WeakMap<Container, Look>();

export function lookOf(object: Container): Look {
  const look = looks.get(object) ?? takeLook(object);
  looks.set(object, look);
  return look;
}

function takeLook(object: Container): Look {
  const inner = object.children
    .filter((child) => !isMidplays(child))
    .map(lookOf)
    .filter(({ form }) => form);
  // Each sort counts once, so that one more tile doesn't make the board another thing.
  const parts = distinct(inner.map(({ form }) => form));
  const { form, paint } = object.renderPipeId
    ? describeDrawing(object)
    : { form: parts, paint: distinct(inner.map(({ paint }) => paint)) };
  return {
    parts,
    form: form.length > 0 ? hash(form) : '',
    spot: hash([object.x, object.y]),
    paint: hash([object.tint, paint]),
  };
}

function describeDrawing(object: Container): { form: unknown[]; paint: unknown[] } {
  const type = typeOf(object);
  if (isText(object)) return { form: [type, object.style.fontFamily], paint: [object.text] };
  if (isTextured(object)) return { form: [type, lastingNameOf(firstTextureOf(object))], paint: [] };
  if (!isGraphics(object)) return { form: [type], paint: [] };
  const steps = object.context.instructions.flatMap(({ action, data }) => (action === 'texture' ? [] : [data]));
  return {
    form: [type, distinct(steps.flatMap(({ path }) => path.instructions.map(({ action }) => action)))],
    paint: distinct(steps.map(({ style }) => String(style.color))),
  };
}

/** An animation may start on any frame. */
function firstTextureOf(object: Textured & { textures?: readonly (Texture | { texture: Texture })[] }): Texture {
  const first = object.textures?.[0] ?? object.texture;
  return 'texture' in first ? first.texture : first;
}
