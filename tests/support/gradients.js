import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The largest difference in a premultiplied channel, in 255ths. */
export const apart = (a, b) =>
  255 * Math.max(...[0, 1, 2].map((channel) => Math.abs(a[channel] * a[3] - b[channel] * b[3])), Math.abs(a[3] - b[3]));

/** Times that miss the round numbers where hard edges lie. */
export const times = (count) => Array.from({ length: count }, (_, index) => (index + 0.4142) / count);

/** GIMP's stock gradients as `[name, text]`, where Debian's gimp-data is installed. */
export function stockGradients(folder = '/usr/share/gimp') {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => name.endsWith('.ggr')).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
}

/** A .ggr file's colour at a time, worked out directly and sharing no code with the importer. */
export function ggrAt(text, time) {
  const segments = text.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const segment = segments.find((numbers) => numbers.length >= 13 && time < numbers[2]);
  const [left, centre, right] = segment;
  const [at, middle] = [time, centre].map((each) => (each - left) / (right - left));
  const straight = at <= middle ? (0.5 * at) / middle : 0.5 + (0.5 * (at - middle)) / (1 - middle);
  const factor = [
    straight,
    at ** (Math.log(0.5) / Math.log(Math.max(middle, 1e-10))),
    (Math.sin(Math.PI * straight - Math.PI / 2) + 1) / 2,
    Math.sqrt(1 - (straight - 1) ** 2),
    1 - Math.sqrt(1 - straight ** 2),
    at >= middle ? 1 : 0,
  ][segment[11]];
  const [from, to] = [segment.slice(3, 7), segment.slice(7, 11)];
  const mix = (a, b) => a.map((channel, index) => channel + (b[index] - channel) * factor);
  if (segment[12] === 0) return mix(from, to);

  const [start, end] = [from, to].map(([r, g, b]) => {
    const value = Math.max(r, g, b);
    const range = value - Math.min(r, g, b);
    const hue = range && (value === r ? (g - b) / range : value === g ? 2 + (b - r) / range : 4 + (r - g) / range);
    return [(hue + 6) % 6, value && range / value, value];
  });
  if (segment[12] === 1 && end[0] <= start[0]) end[0] += 6;
  if (segment[12] === 2 && end[0] >= start[0]) end[0] -= 6;
  const [hue, saturation, value] = mix(start, end);
  const sextants = [5, 3, 1].map((offset) => (offset + hue + 6) % 6);
  return [...sextants.map((k) => value * (1 - saturation * Math.max(0, Math.min(k, 4 - k, 1)))), mix(from, to)[3]];
}

/** Paints CSS gradients in the page, one above another, and gives the browser's colour in each at a pixel. */
export async function paintCss(game, images, width) {
  await game.page.setViewportSize({ width, height: images.length * 4 });
  await game.page.evaluate((images) => {
    const strips = images.flatMap((image) =>
      ['#000', '#fff'].map((backdrop) => {
        const strip = document.createElement('div');
        strip.style = `height: 2px; background: ${image}, ${backdrop}`;
        return strip;
      }),
    );
    document.body.replaceChildren(...strips);
  }, images);
  const pixel = await game.pixels();
  return (index, x) => ({ onBlack: pixel(x, index * 4), onWhite: pixel(x, index * 4 + 2) });
}

/** How far a colour is from what the browser painted, in 255ths. */
export function offBy([r, g, b, a], { onBlack, onWhite }) {
  const over = (backdrop, painted) =>
    [r, g, b].map((channel, index) => Math.abs((channel * a + backdrop * (1 - a)) * 255 - painted[index]));
  return Math.max(...over(0, onBlack), ...over(1, onWhite));
}

/** The bytes of an .ase file. A block is `[name, model, ...numbers]`, a group's name, or `null` for a group's end. */
export function aseOf(blocks) {
  function number(write, size, value) {
    const bytes = Buffer.alloc(size);
    bytes[write](value);
    return bytes;
  }
  const short = (value) => number('writeUInt16BE', 2, value);
  const long = (value) => number('writeUInt32BE', 4, value);
  const named = (name) => [short(name.length + 1), Buffer.from(`${name}\0`, 'utf16le').swap16()];
  const written = blocks.flatMap((block) => {
    const [name, model, ...values] = [block].flat();
    const swatch = model
      ? [Buffer.from(model.padEnd(4)), ...values.map((each) => number('writeFloatBE', 4, each)), short(2)]
      : [];
    const body = Buffer.concat(block === null ? [] : [...named(name), ...swatch]);
    return [short(block === null ? 0xc002 : model ? 1 : 0xc001), long(body.length), body];
  });
  return Buffer.concat([Buffer.from('ASEF'), short(1), short(0), long(blocks.length), ...written]);
}

export const paste = (game, text) =>
  game.run((_, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
