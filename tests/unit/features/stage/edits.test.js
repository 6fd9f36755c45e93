import '../../../support/node-navigator.js';
import { stageObjectKind, stageObjects } from 'midplay/objects/pixi';
import { Cache, Container, Sprite } from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';
import { start } from '../../../support/levels.js';
import { drawnAt, group, picture, play, sprite } from '../../../support/stage.js';

const labelsIn = ({ children }) => children.map(({ label }) => label).join('');
const lettered = (letters) => [...letters].map((label) => sprite(label, { label }));

test('an offset is added to wherever the game puts it, now and after each layout', async () => {
  const logo = sprite('logo', { label: 'logo', x: 100, y: 20 });
  const { step } = await play({ '/menu/logo': { offset: [10, 0] } }, [group('menu', logo)]);
  expect([drawnAt(logo), logo.getGlobalPosition().x, logo.getBounds().x]).toEqual([[110, 20], 110, 110]);
  // 110 is where it is drawn, so a watcher of values would take this for no change.
  logo.x = 110;
  expect(drawnAt(logo)).toEqual([120, 20]);
  step(() => logo.position.set(300, 40));
  expect(drawnAt(logo)).toEqual([310, 40]);
});

test('edits never pile up under steps, tweens from the present value and sizes, and undo leaves the game’s own', async () => {
  const [edited, twin] = ['edited', 'twin'].map((label) => sprite('ship', { label, x: 5, tint: 0x808080 }));
  const { change, step, undo } = await play({}, [edited, twin]);
  change(edited, { offset: [10, -5], angle: 90, scale: [2, 3], tint: '#ff8000', alpha: 0.5, order: 3 });
  const stateOf = ({ x, y, angle, width, height, alpha, tint, zIndex }) => ({
    x,
    y,
    angle,
    width,
    height,
    alpha,
    tint,
    zIndex,
  });
  for (let frame = 0; frame < 50; frame++) {
    for (const ship of [edited, twin]) {
      ship.x += 1;
      ship.y += (200 - ship.y) / 10;
      ship.alpha -= 0.01;
      ship.width = frame % 2 ? 50 : ship.width + 7;
      ship.tint = frame < 49 ? ship.tint + 1 : 'white';
    }
    step();
    expect(stateOf(edited)).toEqual(stateOf(twin));
  }
  expect(drawnAt(edited)).toEqual([65, Math.round((twin.y - 5) * 1000) / 1000]);
  const { width, height } = edited.getBounds();
  expect([width, height, edited.localAlpha].map((value) => Number(value.toFixed(5)))).toEqual([150, 100, 0.25]);
  expect(edited.localColor).toBe(0x0080ff);

  undo();
  expect([stateOf(edited), edited.getBounds(), edited.localAlpha, edited.localColor]).toEqual([
    stateOf(twin),
    twin.getBounds(),
    twin.localAlpha,
    twin.localColor,
  ]);
});

test('it turns and scales about its pivot', async () => {
  const door = sprite('door', { label: 'door', x: 200, y: 100, pivot: { x: 100, y: 0 } });
  await play({ '/door': { angle: 90, scale: [0.5, 1] } }, [door]);
  expect(drawnAt(door)).toEqual([200, 50]);
});

test('what is hidden keeps the game’s `visible`, and comes back as the game last had it', async () => {
  const badge = sprite('badge', { label: 'badge' });
  const { change, undo } = await play({}, [badge]);
  change(badge, { visible: false });
  badge.visible = !badge.visible;
  badge.visible = !badge.visible;
  badge.renderable = true;
  expect([badge.visible, badge.renderable]).toEqual([true, false]);
  undo();
  expect([badge.visible, badge.renderable]).toEqual([true, true]);
});

test('an order holds as siblings come and go, and undo restores the game’s, sorted or not', async () => {
  const [a, b, c, d] = lettered('abcd');
  const layer = group('layer', a, b, c);
  const { change, undo, step } = await play({}, [layer]);
  change(b, { order: 1 });
  step(() => layer.addChild(d));
  layer.sortChildren();
  expect(labelsIn(layer)).toBe('acdb');
  undo();
  expect([labelsIn(layer), layer.sortableChildren]).toEqual(['abcd', false]);

  change(a, { order: 2 });
  c.zIndex = 5;
  layer.sortChildren();
  expect(labelsIn(layer)).toBe('bdac');
  undo();
  expect([labelsIn(layer), layer.sortableChildren]).toEqual(['abdc', true]);
});

test('many siblings are reordered at once, and each edit that is taken back leaves the others’', async () => {
  const layer = group('layer', ...lettered('abcde'));
  const orders = { a: 2, b: 1, d: -1, e: -2 };
  const records = Object.fromEntries(Object.entries(orders).map(([label, order]) => [`/layer/${label}`, { order }]));
  const { midplay, step } = await play(records, [layer]);
  const seen = [labelsIn(layer)];
  for (const id of Object.keys(records)) {
    step(() => midplay.document.edit('Reset', (tx) => tx.remove(stageObjectKind, id)));
    seen.push(labelsIn(layer));
  }
  expect(seen).toEqual(['edcba', 'edacb', 'edabc', 'eabcd', 'abcde']);
});

test('another texture fits the sprite’s own size, outlasts the game’s changes, and is never destroyed with it', async () => {
  const [big, next] = [picture('big', 400, 400), picture('next', 20, 10)];
  const hero = sprite('hero', { label: 'hero', width: 200 });
  const { change, undo } = await play({}, [hero], { textures: { big } });
  hero.scale.x = 3;
  change(hero, { texture: 'big' });
  expect([hero.texture.source, hero.width, { ...hero.texture.trim }]).toEqual([
    big.source,
    300,
    expect.objectContaining({ x: 25, width: 50, height: 50 }),
  ]);
  hero.texture = next;
  expect([hero.texture.source, hero.width]).toEqual([big.source, 200]);
  undo();
  expect(hero.texture).toBe(next);

  change(hero, { texture: 'big' });
  hero.destroy(true);
  expect([next.destroyed, big.source.destroyed]).toEqual([true, false]);
});

test('a texture that the game loads later is reported until then', async () => {
  const hero = sprite('hero', { label: 'hero' });
  const { step, problems } = await play({ '/hero': { texture: 'late' } }, [hero]);
  expect(problems()).toEqual(['“/hero” is missing its picture, so the game’s own shows.']);
  const late = picture('late');
  onTestFinished(() => Cache.remove('late'));
  step(() => Cache.set('late', late));
  expect([hero.texture.source, problems()]).toEqual([late.source, []]);
});

test('bad input is refused or reported by its cause', async () => {
  const { midplay, problems } = await play({ '/menu': { text: 'Hi' } }, [group('menu')]);
  expect(problems()).toEqual(['“/menu” has no text, so that edit is kept aside.']);
  const edit = (fields) => () => midplay.document.edit('Edit', (tx) => tx.change(stageObjectKind, '/menu', fields));
  expect(edit({ offset: [1, 2, 3] })).toThrow(/offset/);
  expect(edit({ tint: 'red' })).toThrow(/use a colour such as/);
  expect(() => midplay.use(stageObjects({}))).toThrow(/needs `stage`/);
});

test('removing the feature leaves the objects, their classes and the problems as if it had never been used', async () => {
  const [a, b] = lettered('ab');
  const stage = new Container({ children: [a, b] });
  const all = { offset: [1, 2], tint: '#ff0000', alpha: 0.5, visible: false, order: 4, texture: 'other' };
  const midplay = await start({ stageObjects: { '/a': all, '/gone': { alpha: 0 } } });
  const classes = () => [Container, Sprite].map(({ prototype }) => Object.getOwnPropertyDescriptors(prototype));
  const state = () => [
    ...[stage, a].map((each) => [drawnAt(each), each.localColor, each.localAlpha, each.renderable, each.eventNames()]),
    ...[stage, a].map((each) =>
      ['tint', 'destroy', 'updateLocalTransform', 'sortChildren'].filter((key) => Object.hasOwn(each, key)),
    ),
    ...[labelsIn(stage), stage.sortableChildren, a.texture.uid, midplay.problems],
  ];
  const [before, classesBefore] = [state(), classes()];
  const api = midplay.use(stageObjects({ stage, textures: { other: picture('other') } }));
  midplay.update(0);
  expect(state()).not.toEqual(before);
  expect(classes()).toEqual(classesBefore);
  midplay.remove(api);
  midplay.update(0);
  expect(state()).toEqual(before);
});

test('a layout that goes by a holder’s width doesn’t take an edit in', async () => {
  const [logo, title] = lettered('ab');
  const menu = group('menu', logo, title);
  const { change, undo } = await play({}, [menu]);
  const own = menu.width;
  change(logo, { offset: [200, 0] });
  expect([menu.width, menu.getSize().width, menu.getBounds().width]).toEqual([own, own, own + 200]);
  menu.width = own * 2;
  expect([menu.scale.x, drawnAt(logo)]).toEqual([2, [400, 0]]);
  undo();
  expect([menu.width, Object.hasOwn(menu, 'width')]).toEqual([own * 2, false]);
});

test('a texture that the game reads and later puts back is its own again', async () => {
  const [button] = lettered('a');
  const own = button.texture;
  const { change, undo } = await play({}, [button], { textures: { other: picture('other') } });
  change(button, { texture: 'other' });
  const kept = button.texture;
  button.texture = picture('hover');
  button.texture = kept;
  undo();
  expect([button.texture === own, kept === own, kept.destroyed]).toEqual([true, false, false]);
});
