import '../support/node-navigator.js';
import { readFileSync } from 'node:fs';
import { importHud, layoutHud } from 'midplay/hud';
import { expect, test } from 'vitest';
import { describeReference, referencePath } from '../support/reference.js';

describeReference('an imported HUD', () => {
  const read = (name) => readFileSync(referencePath('hud', name), 'utf8');

  test.each(['1920x1080', '1280x720', '3440x1440'])('is in place at %s', (resolution) => {
    const [width, height] = resolution.split('x').map(Number);
    const { scenes, elements } = importHud(read('scenes.json'));
    const rects = layoutHud({ scenes, elements }, { width, height });
    const found = Object.entries(elements).map(([id, { scene, name }]) => [
      `${scenes[scene].name}/${name}`,
      Object.values(rects[id]),
    ]);
    const boxes = JSON.parse(read('expected.json'))[resolution];
    // The file has a caption's box. Its text is centred on that box's left, on a line counted from the bottom.
    const [left, top, length, line] = boxes['MainMenu/Hint'];
    const expected = Object.entries({
      ...boxes,
      'MainMenu/Hint': [left - length / 2, height - top - line, length, line],
    });
    expect(Object.fromEntries(found)).toEqual(
      Object.fromEntries(expected.map(([name, rect]) => [name, rect.map((number) => expect.closeTo(number, 2))])),
    );
  });
});
