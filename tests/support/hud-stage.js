import './node-navigator.js';
import { createMidplay } from 'midplay';
import { hud } from 'midplay/hud';
import { Container, Rectangle, Text } from 'pixi.js';
import { onTestFinished } from 'vitest';
import { hudLevel } from './hud.js';

/** The HUD on a real stage that is never drawn. */
export async function startHud(elements, scenes, { styles, moddable, ...options } = {}) {
  const midplay = await createMidplay({
    game: 'test',
    moddable,
    level: hudLevel(elements, scenes, styles && { hudStyles: styles }),
  });
  onTestFinished(() => midplay.dispose());
  const stage = new Container();
  const renderer = { screen: new Rectangle(0, 0, 1920, 1080), resolution: 1 };
  const ui = midplay.use(hud({ stage, renderer, values: { health: 100 }, ...options }));
  midplay.update(0);
  const all = (node = stage) => [node, ...node.children.flatMap((child) => all(child))];
  const texts = () => {
    midplay.update(0);
    return all()
      .filter((node) => node instanceof Text)
      .map(({ text }) => text);
  };
  const edit = (change) => {
    midplay.document.edit('Edit', change);
    midplay.update(0);
  };
  return {
    midplay,
    ui,
    stage,
    renderer,
    all,
    texts,
    edit,
    problems: () => midplay.problems.map(({ message }) => message),
  };
}
