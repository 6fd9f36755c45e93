import '../../../support/node-navigator.js';
import { hudElementKind, hudStyleKind } from 'midplay/hud';
import { Container, NineSliceSprite, Text, Texture, TextureSource } from 'pixi.js';
import { expect, test } from 'vitest';
import { px } from '../../../support/hud.js';
import { startHud } from '../../../support/hud-stage.js';

const rounded = (rect) => rect && Object.values(rect).map((number) => Math.round(number) + 0);

test('all that use a style follow it, through a colour inside a font too, and a missing one is reported', async () => {
  const styles = {
    gold: { type: 'color', color: '#ffcc00' },
    title: { type: 'font', font: { size: 60 }, styles: { textColor: 'gold' } },
  };
  const text = (uses) => ({ type: 'text', text: 'A', font: { size: 20 }, styles: uses });
  const { all, edit, problems } = await startHud(
    { a: text({ font: 'title' }), b: text({ textColor: 'gold' }), c: text({}) },
    {},
    { styles },
  );
  const fonts = () =>
    all().flatMap((node) => (node instanceof Text ? `${node.style.fontSize} ${node.style.fill}` : []));
  expect(fonts()).toEqual(['60 #ffcc00', '20 #ffcc00', '20 #ffffff']);
  edit((tx) => tx.change(hudStyleKind, 'gold', { color: '#00ff00' }));
  expect(fonts()).toEqual(['60 #00ff00', '20 #00ff00', '20 #ffffff']);
  edit((tx) => tx.remove(hudStyleKind, 'title'));
  expect([fonts()[0], problems()]).toEqual(['20 #ffffff', ['The HUD element "a" is missing the style "title".']]);
});

test('a panel style gives its texture and its four borders, which never overlap', async () => {
  const frame = new Texture({ source: new TextureSource({ width: 40, height: 20 }) });
  const styles = { card: { type: 'panel', texture: 'frame', borders: [4, 30, 8, 10] } };
  const { all } = await startHud(
    { a: { type: 'panel', styles: { panel: 'card' } } },
    {},
    { styles, textures: { frame } },
  );
  expect(all().filter((node) => node instanceof NineSliceSprite)).toMatchObject([
    { leftWidth: 4, topHeight: 15, rightWidth: 8, bottomHeight: 5 },
  ]);
});

test('texts come from the game’s translation, with values put in afterwards', async () => {
  const german = { 'Health {health}': '{health} Leben', score: 'Punkte: {points}' };
  const text = (text, fields) => ({ type: 'text', text, ...fields });
  const elements = {
    a: text('Health {health}'),
    b: text('score'),
    c: text('score', { translates: false }),
    d: text('Quit'),
  };
  const { ui, texts } = await startHud(elements, {}, { translate: (key) => german[key] });
  ui.set({ points: 3 });
  expect(texts()).toEqual(['100 Leben', 'Punkte: 3', 'score', 'Quit']);
  ui.translate = undefined;
  expect(texts()).toEqual(['Health 100', 'score', 'score', 'Quit']);
});

test('an element turns and scales about its middle, with its children and without its siblings', async () => {
  const { ui } = await startHud({
    a: { offset: px(100, 100), size: px(200, 100), rotation: 90, scale: 2 },
    child: { parent: 'a', size: px(50, 10) },
  });
  expect([rounded(ui.rectOf('a')), rounded(ui.rectOf('child'))]).toEqual([
    [100, -50, 200, 400],
    [280, -50, 20, 100],
  ]);
});

test('an element follows a container, and one that sticks keeps to the edge and points at it', async () => {
  const size = px(100, 100);
  const { midplay, ui, stage, all } = await startHud({
    tag: { size, anchor: 'bottom', offset: px(0, 20), follow: { point: 'boss' } },
    arrow: { size, anchor: 'center', follow: { point: 'boss', stick: true, turn: true, margin: 10 } },
  });
  const world = stage.addChild(new Container({ x: 100 }));
  const boss = world.addChild(new Container({ x: 400, y: 540 }));
  expect(ui.isShown('tag')).toBe(false);
  const forget = ui.addPoint('boss', boss);
  midplay.update(0);
  expect(rounded(ui.rectOf('tag'))).toEqual([450, 420, 100, 100]);
  boss.x = 5000;
  midplay.update(0);
  expect(rounded(ui.rectOf('arrow'))).toEqual([1810, 490, 100, 100]);
  expect(all().find(({ label }) => label === 'arrow').angle).toBeCloseTo(90);
  forget();
  midplay.update(0);
  expect([ui.isShown('tag'), ui.isShown('arrow')]).toEqual([false, false]);
});

const linear = { seconds: 1, easing: [0, 0, 1, 1] };

async function startMoving(elements, scenes) {
  const game = await startHud(elements, scenes);
  const node = (name) => game.all().find(({ label }) => label === name);
  return { ...game, node, left: (name) => node(name) && Math.round(node(name).toGlobal({ x: 0, y: 0 }).x) };
}

test('a scene slides in and out, turns back from where it is, and is out of reach as it leaves', async () => {
  const menu = { modal: true, transition: { effect: 'slide', ...linear } };
  const { midplay, ui, left } = await startMoving({ a: { scene: 'menu' } }, { menu });
  ui.push('menu');
  midplay.update(0.25);
  expect(left('a')).toBe(1440);
  midplay.update(0.5);
  ui.pop();
  midplay.update(0.25);
  expect([left('a'), ui.isShown('a'), ui.isModal]).toEqual([960, false, false]);
  ui.push('menu');
  midplay.update(0.25);
  expect([left('a'), ui.isShown('a')]).toEqual([480, true]);
  ui.pop();
  midplay.update(1);
  expect(left('a')).toBeUndefined();
});

test('an element plays out though its scene has no transition, while the plain ones go at once', async () => {
  const fading = {
    scene: 'menu',
    parent: 'card',
    type: 'text',
    text: 'Bye',
    transition: { effect: 'fade', delay: 1, ...linear },
  };
  const elements = { card: { scene: 'menu', type: 'text', text: 'Card' }, fading };
  const { midplay, ui, node, texts } = await startMoving(elements, { menu: {} });
  ui.push('menu');
  midplay.update(1.5);
  expect(node('fading').alpha).toBeCloseTo(0.5);
  midplay.update(1);
  ui.pop();
  midplay.update(0.75);
  expect([texts(), node('fading').alpha]).toEqual([['Bye'], expect.closeTo(0.25)]);
  midplay.update(0.3);
  expect([texts(), node('card')]).toEqual([[], undefined]);
});

test('what a scene covers stays until that has come, and with reduced motion nothing waits', async () => {
  const text = (scene) => ({ scene, type: 'text', text: scene });
  const menu = { covers: true, transition: { effect: 'scale', ...linear } };
  const { midplay, ui, texts } = await startMoving({ a: text('main'), b: text('menu') }, { menu });
  ui.push('menu');
  midplay.update(0.9);
  expect(texts().sort()).toEqual(['main', 'menu']);
  midplay.update(0.2);
  expect(texts()).toEqual(['menu']);
  ui.reducedMotion = true;
  ui.pop();
  expect(texts()).toEqual(['main']);
});

test('a sliding scene’s backdrop stays where it is, and fades', async () => {
  const elements = { backdrop: { scene: 'menu', type: 'panel', stretch: 'screen' }, a: { scene: 'menu' } };
  const { midplay, ui, left, node } = await startMoving(elements, {
    menu: { transition: { effect: 'slide', ...linear } },
  });
  ui.push('menu');
  midplay.update(0.25);
  expect([left('a'), left('backdrop'), node('backdrop').alpha]).toEqual([1440, 0, 0.25]);
});

test('a menu comes even in a game that stops its clock for it', async () => {
  const { midplay, ui, left } = await startMoving(
    { a: { scene: 'menu' } },
    { menu: { transition: { effect: 'slide' } } },
  );
  midplay.update(1);
  ui.push('menu');
  midplay.update(0);
  expect(left('a')).toBe(1920);
  for (let frame = 0; frame < 12; frame++) midplay.update(0);
  expect(left('a')).toBe(0);
});

test('a heart that is lost plays out, and the others stay', async () => {
  const heart = {
    parent: 'hearts',
    type: 'text',
    text: '{row}',
    size: px(50, 50),
    transition: { effect: 'scale', ...linear },
  };
  const { midplay, ui, texts } = await startMoving({ hearts: { type: 'list', value: 'lives', flow: 'row' }, heart });
  ui.set({ lives: 3 });
  midplay.update(2);
  ui.set({ lives: 2 });
  midplay.update(0.5);
  expect(texts()).toEqual(['1', '2', '3']);
  midplay.update(0.6);
  expect(texts()).toEqual(['1', '2']);
});

test('moving an element draws nothing again', async () => {
  const { ui, all, edit } = await startHud({ a: { type: 'button', text: 'Go' } });
  const before = all();
  edit((tx) => tx.change(hudElementKind, 'a', { offset: px(30, 0), rotation: 180 }));
  expect([before.filter(({ destroyed }) => destroyed), rounded(ui.rectOf('a'))[0]]).toEqual([[], 30]);
});
