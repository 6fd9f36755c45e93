import type { Container, Texture } from 'pixi.js';
import { distinct, hash } from '../hash';
import { markOf, sampleOf } from './marks';
import { isGraphics, isMidplays, isText, isTextured, lastingNameOf, type Textured, typeOf } from './sorts';

/**
 * What an object looked like when it was first seen, before any edit. Stored ids hold these hashes, so what goes into
 * them is part of the file format. Sizes stay out of `form`, since a game takes them from the window's.
 */
export interface Look {
  /** Its type with its picture, font or shapes. For a container, how it is built of types. Empty if it draws nothing. */
  readonly form: string;
  /** The same without pictures, which a game may choose at random. It is what its container's form is made of. */
  readonly build: string;
  /** Where it stood in its parent. */
  readonly spot: string;
  /** Its tint with its colours or words. For a container: all of its parts, a sample of its marks and its `words`, with `_` between. */
  readonly paint: string;
  /** All that it says. Empty if it has no text. */
  readonly words: string;
  /** For the form of each thing that it draws, a mark, with how many of its children draw that. In the marks' order. */
  readonly marks: ReadonlyMap<string, number>;
}

// For the object's life rather than the feature's, so that a pooled object is the same when it is back.
const looks = new WeakMap<Container, Look>();

export function lookOf(object: Container): Look {
  const look = looks.get(object) ?? takeLook(object);
  looks.set(object, look);
  return look;
}

function takeLook(object: Container): Look {
  const spot = hash([object.x, object.y]);
  if (object.renderPipeId) {
    const drawing = describeDrawing(object);
    const form = hash(drawing.form);
    const paint = hash([object.tint, drawing.paint]);
    const words = isText(object) ? hash([object.text]) : '';
    return { form, spot, paint, words, build: typeOf(object), marks: new Map([[markOf(form), 1]]) };
  }
  const inner = object.children
    .filter((child) => !isMidplays(child))
    .map(lookOf)
    .filter(({ form }) => form);
  const marks = new Map<string, number>();
  for (const mark of inner.flatMap((look) => [...look.marks.keys()]).sort())
    marks.set(mark, (marks.get(mark) ?? 0) + 1);
  // Each sort counts once, so that one more tile doesn't make the board another thing.
  const form = inner.length > 0 ? hash(distinct(inner.map(({ build }) => build))) : '';
  const paint = hash([object.tint, distinct(inner.map((look) => look.form + look.paint))]);
  const said = distinct(inner.map(({ words }) => words).filter(Boolean));
  const words = said.length > 0 ? hash(said) : '';
  return { form, spot, marks, words, build: form, paint: [paint, sampleOf([...marks.keys()]), words].join('_') };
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
