/** As much of THREE.Color as is needed here. Its hex methods speak sRGB, whatever the working colour space. */
export interface ThreeColor {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  getHexString(): string;
  setHex(hex: number): ThreeColor;
  clone(): ThreeColor;
  multiplyScalar(factor: number): ThreeColor;
}

/** `#rrggbb` or `#rrggbbaa`, and for a colour that is brighter than white, by how much: `#ffbc63*4`. */
export const brightColorPattern = /^#(?:[\da-fA-F]{2}){3,4}(?:\*\d{1,6}(?:\.\d+)?)?$/;

/** A stored colour's `#rrggbb` or `#rrggbbaa`, and its brightness, which is 1 unless it is brighter than white. */
export function splitColor(stored: string): { hex: string; brightness: number } {
  const [hex = '', brightness = 1] = stored.split('*');
  return { hex, brightness: Number(brightness) };
}

/** The reverse of `splitColor`. */
export const joinColor = (hex: string, brightness: number): string => (brightness > 1 ? `${hex}*${brightness}` : hex);

/** Rounded, so that a white which has been through a conversion isn't taken for a bright one. */
export const brightnessOf = ({ r, g, b }: ThreeColor): number => Number(Math.max(1, r, g, b).toFixed(3));

/** A colour as it is stored. `least` is the brightness to keep to, so that a bright colour which is dimmed can be brightened again. */
export function readColor(color: ThreeColor, least = 1): string {
  const brightness = Math.max(least, brightnessOf(color));
  const plain = color.clone().multiplyScalar(1 / brightness);
  return joinColor(`#${plain.getHexString()}`, brightness);
}

/** A stored colour as a hex number, without its alpha or brightness. */
export const hexNumberOf = (stored: string): number => Number.parseInt(stored.slice(1, 7), 16);

/** Sets a colour in place, from its stored form. */
export function writeColor(color: ThreeColor, stored: string): void {
  color.setHex(hexNumberOf(stored)).multiplyScalar(splitColor(stored).brightness);
}
