import './node-navigator.js';
import { stageObjectKind, stageObjects } from 'midplay/objects/pixi';
import { Container, Sprite, Texture, TextureSource } from 'pixi.js';
import { start } from './levels.js';

export const picture = (label, width = 100, height = 50) =>
  new Texture({ label, source: new TextureSource({ width, height }) });
export const sprite = (name, options) => new Sprite({ texture: picture(name), ...options });
export const group = (label, ...children) => new Container({ label, children });

/** Where an object's origin is drawn. */
export function drawnAt(object) {
  const { x, y } = object.toGlobal({ x: 0, y: 0 });
  return [x, y].map((value) => Math.round(value * 1000) / 1000 + 0);
}

/** Starts a game with these records of stage objects, and these things on its stage. */
export async function play(records, children, options) {
  const stage = new Container({ children });
  const midplay = await start({ stageObjects: records });
  const api = midplay.use(stageObjects({ stage, ...options }));
  const step = (act) => {
    act?.();
    midplay.update(0);
  };
  return {
    ...{ midplay, stage, api, step },
    change: (object, fields) =>
      step(() => midplay.document.edit('Edit', (tx) => tx.change(stageObjectKind, api.idOf(object), fields))),
    undo: () => step(() => midplay.document.undo()),
    saved: () => JSON.parse(midplay.document.save()).records.stageObjects,
    problems: () => midplay.problems.map(({ message }) => message),
  };
}
