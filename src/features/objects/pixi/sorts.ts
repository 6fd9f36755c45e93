import type { AbstractText, Container, Graphics, Texture } from 'pixi.js';

// By what draws an object, since `instanceof` fails between two copies of PixiJS, and a build renames classes.

/** By `renderPipeId`. These are in stored ids. */
const typeNames: Readonly<Record<string, string>> = {
  sprite: 'Sprite',
  nineSliceSprite: 'NineSliceSprite',
  tilingSprite: 'TilingSprite',
  graphics: 'Graphics',
  mesh: 'Mesh',
  text: 'Text',
  bitmapText: 'BitmapText',
  htmlText: 'HTMLText',
  particle: 'ParticleContainer',
  customRender: 'RenderContainer',
};

export type Textured = Container & { texture: Texture };

export const typeOf = ({ renderPipeId }: Container): string => typeNames[renderPipeId] ?? renderPipeId ?? 'Container';
export const isText = (object: Container): object is AbstractText => typeOf(object).endsWith('Text');
export const isGraphics = (object: Container): object is Graphics => typeOf(object) === 'Graphics';
export const isTextured = (object: Container): object is Textured => /Sprite$|^Mesh$/.test(typeOf(object));
export const isMidplays = (object: Container): boolean => labelOf(object).startsWith('midplay:');

/** The label that the game gave it. PixiJS labels a sprite "Sprite" by itself. */
export function labelOf(object: Container): string {
  const { label } = object;
  return typeof label === 'string' && label !== typeOf(object) ? label : '';
}

/** What bundlers and AssetPack add to a file's name. */
const cacheBuster = /(-(?=[\w-]{0,7}[A-Z\d])(\w[\w-]{5}|[\w-]{8}))+$/;

/** A picture's file or frame, without what differs between hosts, builds, formats and resolutions. */
export function stemOf({ label = '', source }: Texture): string {
  const name = label || source?.label || '';
  if (/^(data|blob):/.test(name)) return '';
  const file = name.replace(/[?#].*$/, '').replace(/^(\w+:)?\/.*\//, '');
  return file.replace(/\.[a-z]\w*$/i, '').replace(/@[\d.]+x/, '');
}

/** The same, and without what may be a hash. That takes the end off some plain names too, but always the same end. */
export const lastingNameOf = (texture: Texture): string => stemOf(texture).replace(cacheBuster, '');
