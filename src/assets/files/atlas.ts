import * as v from 'valibot';
import { fieldOf, isList, isObject } from '../../document/json';
import { spellCount } from './limits';
import { parseJsonFile } from './parse-json';
import { badContent, quote, tooLarge } from './refusal';
import type { Frame } from './types';

/** A PixiJS sprite sheet, with its frames not yet checked. */
export interface Atlas {
  readonly image: string;
  readonly frames: readonly (readonly [name: string, frame: unknown])[];
}

const mostFrames = 20_000;

// PixiJS rounds each of these down.
const within = (least: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(2 ** 20), v.transform(Math.floor));
const place = within(0);
const length = within(0);
const offset = within(-(2 ** 20));

const frameSchema = v.object({
  frame: v.object({ x: place, y: place, w: length, h: length }),
  rotated: v.optional(v.unknown()),
  trimmed: v.optional(v.unknown()),
  spriteSourceSize: v.nullish(v.object({ x: offset, y: offset })),
  sourceSize: v.nullish(v.object({ w: length, h: length })),
});

/** Undefined for a file that isn't meant as an atlas. Throws for one that is, and can't be read. */
export function readAtlas(bytes: Uint8Array, what: string): Atlas | undefined {
  // Without the zeros of UTF-16, so that an atlas in the wrong encoding is told so.
  const text = new TextDecoder().decode(bytes).replaceAll('\0', '');
  if (!text.includes('"frames"') || !/"(frame|meta)"/.test(text)) return undefined;
  const json = parseJsonFile(bytes, what);
  const frames = fieldOf(json, 'frames');
  const meta = fieldOf(json, 'meta');
  if (!isObject(meta) || !(isList(frames) || isObject(frames))) return undefined;
  const image = fieldOf(meta, 'image');
  if (typeof image !== 'string' || image === '') {
    throw badContent(`${what} is an atlas that names no image. Export it again, in the format for PixiJS.`);
  }
  const nameOf = (key: string, frame: unknown): string => {
    const filename = fieldOf(frame, 'filename');
    return isList(frames) && typeof filename === 'string' ? filename : key;
  };
  return { image, frames: Object.entries(frames).map(([key, frame]) => [nameOf(key, frame), frame]) };
}

/** The frames by name, once each is known to lie on an image of that size. */
export function framesOf(atlas: Atlas, [width, height]: readonly [number, number], what: string): Map<string, Frame> {
  if (atlas.frames.length === 0) throw badContent(`${what} is an atlas with no frames.`);
  if (atlas.frames.length > mostFrames) {
    throw tooLarge(`${what} has ${spellCount(atlas.frames.length)} frames, and may have ${spellCount(mostFrames)}.`);
  }
  const frames = new Map<string, Frame>();
  for (const [name, given] of atlas.frames) {
    const refuse = (cause: string): Error => badContent(`The frame ${quote(name)} in ${what} ${cause}`);
    if (frames.has(name)) throw refuse('is there twice. Rename one of them.');
    const parsed = v.safeParse(frameSchema, given);
    if (!parsed.success) throw refuse('has no proper place and size. Export the atlas again.');
    const frame = frameOf(parsed.output);
    const [x, y, w, h] = frame.box;
    if (w === 0 || h === 0) throw refuse('has no width or no height. Take it out of the atlas.');
    if (x + (frame.turned ? h : w) > width || y + (frame.turned ? w : h) > height) {
      throw refuse(`lies outside ${quote(atlas.image)}, which is ${width} × ${height} pixels. Export both again.`);
    }
    frames.set(name, frame);
  }
  return frames;
}

function frameOf({ frame, rotated, trimmed, spriteSourceSize, sourceSize }: v.InferOutput<typeof frameSchema>): Frame {
  const { x, y } = spriteSourceSize ?? { x: 0, y: 0 };
  const { w, h } = sourceSize ?? frame;
  // As in PixiJS, only `false` itself says that a frame is whole.
  const isTrimmed = trimmed !== false && (x !== 0 || y !== 0 || w !== frame.w || h !== frame.h);
  return {
    box: [frame.x, frame.y, frame.w, frame.h],
    ...(rotated ? { turned: true } : {}),
    ...(isTrimmed && { trim: [x, y, w, h] }),
  };
}
