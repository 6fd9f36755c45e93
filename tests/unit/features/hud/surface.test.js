import '../../../support/node-navigator.js';
import { createMidplay } from 'midplay';
import { hud } from 'midplay/hud';
import { Container, Rectangle } from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';

test('the minimap has its declared members and no others', async () => {
  const midplay = await createMidplay({ game: 'test' });
  onTestFinished(() => midplay.dispose());
  const renderer = { screen: new Rectangle(0, 0, 1920, 1080), resolution: 1 };
  const { minimap } = midplay.use(hud({ stage: new Container(), renderer }));
  expect(Object.getPrototypeOf(minimap)).toBe(Object.prototype);
  expect(Reflect.ownKeys(minimap).sort()).toEqual(['add', 'background', 'plan', 'target']);
});
