import type { Pen } from '../view';

/** Paints in any order, and has the lines come out under the tags, and those under the dots. */
export function paintInLayers(pen: Pen, paint: (pen: Pen) => void): void {
  const tags: Parameters<Pen['text']>[] = [];
  const dots: Parameters<Pen['dot']>[] = [];
  paint({ ...pen, text: (...tag) => tags.push(tag), dot: (...dot) => dots.push(dot) });
  for (const tag of tags) pen.text(...tag);
  for (const dot of dots) pen.dot(...dot);
}
