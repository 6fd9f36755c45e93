import '../../../support/node-navigator.js';
import { hudElementKind, hudSceneKind } from 'midplay/hud';
import { Container, Rectangle, Texture } from 'pixi.js';
import { expect, test } from 'vitest';
import { px } from '../../../support/hud.js';
import { startHud as start } from '../../../support/hud-stage.js';

const text = (text, fields) => ({ type: 'text', text, ...fields });
const scenesOf = (...ids) => Object.fromEntries(ids.map((id) => [id, text(id, { scene: id })]));

test('scenes are pushed, replaced, popped, shown and hidden', async () => {
  const scenes = { pause: { modal: true }, options: { name: 'Options', covers: true }, toast: { order: 1 } };
  const { ui, texts, problems } = await start(scenesOf('main', 'pause', 'options', 'toast'), scenes);
  ui.push('pause');
  ui.show('toast');
  expect([ui.stack, ui.isModal, ui.isShown('toast')]).toEqual([['pause'], true, true]);
  ui.push('Options');
  expect(texts()).toEqual(['options']);
  ui.pop();
  ui.hide('main');
  expect(texts().sort()).toEqual(['pause', 'toast']);
  ui.replace('options');
  ui.replace('nowhere');
  expect(ui.stack).toEqual(['options']);
  expect(problems()).toEqual([expect.stringContaining('replace "nowhere"')]);
  ui.pop();
  ui.pop();
  expect([texts(), ui.isModal]).toEqual([['toast'], false]);
});

test('text takes values, in their formats', async () => {
  const { ui, texts } = await start({ a: text('{n} {n:0} {n:time} {who} {{n} {nothing} {constructor}') });
  ui.set({ n: 64.256, who: '{n}' });
  expect(texts()).toEqual(['64.26 64 1:05 {n} {n} {nothing} {constructor}']);
});

test('a comparison shows an element or a scene while it holds', async () => {
  const triggers = { low: { value: 'health', is: '<', than: 25 } };
  const { ui, texts } = await start({ warning: text('Low', { triggers }), ...scenesOf('red') }, { red: { triggers } });
  expect(texts()).toEqual([]);
  ui.set({ health: 24 });
  expect(texts()).toEqual(['Low', 'red']);
  ui.hide('warning');
  ui.set({ health: 20 });
  expect(texts()).toEqual(['red']);
  ui.set({ health: 25 });
  expect(texts()).toEqual([]);
  ui.set({ health: 1 });
  expect(texts().sort()).toEqual(['Low', 'red']);
});

test('a pushed scene comes back when the comparison that hid it stops holding', async () => {
  const triggers = { dead: { effect: 'hide', value: 'health', is: '=', than: 0 } };
  const { ui, texts } = await start(scenesOf('shop'), { shop: { triggers } });
  ui.push('shop');
  ui.set({ health: 0 });
  expect(texts()).toEqual([]);
  ui.set({ health: 1 });
  expect(texts()).toEqual(['shop']);
});

test('an event shows an element, for a time or until another hides it', async () => {
  const triggers = { a: { on: 'event', event: 'hit', seconds: 2 }, b: { on: 'event', event: 'heal', effect: 'hide' } };
  const { midplay, ui, texts } = await start({ ouch: text('Ouch', { visible: false, triggers }) });
  ui.emit('hit');
  midplay.update(1.9);
  expect(texts()).toEqual(['Ouch']);
  midplay.update(0.2);
  expect(texts()).toEqual([]);
  ui.emit('hit');
  ui.emit('heal');
  expect(texts()).toEqual([]);
});

test('a column closes up when a child hides', async () => {
  const child = { parent: 'column', size: px(100, 50) };
  const triggers = { a: { effect: 'hide', value: 'health', is: '=', than: 0 } };
  const { ui } = await start({
    column: { type: 'group', flow: 'column', gap: 0 },
    a: { ...child, triggers },
    b: child,
  });
  expect(ui.rectOf('b').y).toBeCloseTo(50);
  ui.set({ health: 0 });
  expect([ui.rectOf('a'), ui.rectOf('b').y]).toEqual([undefined, 0]);
});

test('changing the resolution 1,000 times changes nothing that is saved', async () => {
  const { midplay, ui, renderer } = await start({ a: { anchor: 'right', offset: px(20, 7) } });
  const [saved, rect] = [midplay.document.save(), ui.rectOf('a')];
  for (let step = 1000; step >= 0; step--) {
    Object.assign(renderer.screen, { width: 1920 + step * 3, height: 1080 - step });
    midplay.update(0);
    if (step === 1) expect(ui.rectOf('a')).not.toEqual(rect);
  }
  expect([midplay.document.save(), ui.rectOf('a')]).toEqual([saved, rect]);
});

test('an edit or a value rebuilds nothing but its own element', async () => {
  const { ui, all, edit, texts } = await start({ a: text('{health}'), b: { type: 'button' }, c: { type: 'panel' } });
  const before = all();
  ui.set({ health: 3 });
  expect(texts()).toEqual(['3']);
  edit((tx) => tx.change(hudElementKind, 'c', { color: '#ff0000' }));
  expect(before.filter((node) => node.destroyed)).toHaveLength(1);
});

test('textures match by file name, and what is missing is reported until it comes', async () => {
  const elements = { a: { texture: 'Data\\UI\\Heart.DDS' }, b: { texture: 'late.dds', font: { family: 'serif' } } };
  const { ui, all, problems, edit } = await start(elements, {}, { textures: { 'art/heart.png': Texture.WHITE } });
  expect(all().filter((node) => node.texture === Texture.WHITE)).toHaveLength(1);
  expect(problems()).toEqual(['The HUD element "b" is missing the texture "late.dds" and the font "serif".']);
  ui.addTextures({ late: Texture.WHITE });
  edit((tx) => tx.change(hudElementKind, 'b', { font: null }));
  expect(all().filter((node) => node.texture === Texture.WHITE)).toHaveLength(2);
  expect(problems()).toEqual([]);
  edit((tx) => tx.remove(hudSceneKind, 'main'));
  expect(problems()[0]).toContain('the scene "main"');
});

test('a slot places the game’s container, and gives it back unharmed', async () => {
  const home = new Container();
  const guest = home.addChild(new Container({ boundsArea: new Rectangle(-5, -5, 10, 10) }));
  const slot = { type: 'slot', slot: 'radar', offset: px(100, 100), size: px(400, 200) };
  const { midplay, stage } = await start({ slot }, {}, { slots: { radar: guest } });
  expect(guest.toGlobal({ x: -5, y: 5 })).toMatchObject({ x: expect.closeTo(200), y: expect.closeTo(300) });
  midplay.dispose();
  expect([guest.parent === home, guest.destroyed, guest.scale.x, stage.children]).toEqual([true, false, 1, []]);
});

test('a cycle of parents is refused, and elements past a budget are set aside', async () => {
  const maps = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`map${index}`, { type: 'minimap' }]));
  const { ui, edit, problems } = await start({ a: {}, b: { parent: 'a' }, ...maps });
  expect(() => edit((tx) => tx.change(hudElementKind, 'a', { parent: 'b' }))).toThrow('inside itself');
  expect(Object.keys(maps).filter(ui.isShown)).toHaveLength(8);
  expect(problems()).toEqual([expect.stringContaining('8 minimaps')]);
});

test.each([
  ['huge sliders', { type: 'slider', size: [16, 16] }, {}],
  ['backdrops', { type: 'panel', stretch: 'screen' }, {}],
  ['letters that their scene enlarges', { type: 'text', text: '█', font: { size: 150 } }, { reference: [100, 100] }],
])('%s that would cover the screen hundreds of times are set aside while they show', async (_, fields, scene) => {
  const heap = Object.fromEntries(
    Array.from({ length: 1000 }, (_, index) => [`e${index}`, { scene: 'heap', ...fields }]),
  );
  const { ui, texts, problems } = await start({ a: { type: 'text', text: 'Score' }, ...heap }, { heap: scene });
  ui.push('heap');
  expect(texts()).toContain('Score');
  expect(Object.keys(heap).filter(ui.isShown)).toHaveLength(31);
  expect(problems()).toEqual([expect.stringMatching(/and 968 more are set aside.*32 screenfuls/)]);
  ui.pop();
  expect([texts(), problems()]).toEqual([['Score'], []]);
});

async function startMap(map, markers) {
  const game = await start({
    map: { type: 'minimap', size: px(200, 100), map: { bounds: [-100, -50, 100, 50], ...map } },
  });
  const added = markers.map(([kind, x, z, heading]) => game.ui.minimap.add(kind, { x, z, heading }));
  const batches = () => game.all().filter((node) => node.particleChildren);
  function drawn() {
    game.midplay.update(0);
    const points = batches().flatMap((batch) => batch.particleChildren.map((particle) => batch.toGlobal(particle)));
    return points.filter(({ x }) => x > -1000).map(({ x, y }) => [Math.round(x), Math.round(y)]);
  }
  return { ...game, added, batches, drawn };
}

test('a minimap draws the world with −z up, and follows moves and removals', async () => {
  const { added, drawn } = await startMap({}, [
    ['a', 50, -25],
    ['a', 0, 0],
    ['a', 101, 0],
  ]);
  expect(drawn()).toEqual([
    [150, 25],
    [100, 50],
  ]);
  added[0].remove();
  added[0].remove();
  added[2].x = -100;
  expect(drawn()).toEqual([
    [0, 50],
    [100, 50],
  ]);
});

test('a minimap follows and turns with its target, and far markers stick to its edge', async () => {
  const markers = { far: { stick: true, size: 10, order: 1 }, me: { heading: true, shape: 'arrow' } };
  const map = { follow: true, turn: true, round: true, zoom: 2, markers };
  const { ui, added, drawn, batches } = await startMap(map, [
    ['me', 500, 500, Math.PI / 2],
    ['near', 510, 500],
    ['far', 500, 900],
  ]);
  ui.minimap.target = added[0];
  expect(drawn()).toEqual([
    [100, 30],
    [100, 50],
    [195, 50],
  ]);
  expect(batches()).toHaveLength(1);
  expect(batches()[0].particleChildren[1].rotation).toBeCloseTo(0);
});

test.each([
  { onTop: true, zIndex: 0, isAbove: true },
  { onTop: true, zIndex: 5, isAbove: true },
  { onTop: false, zIndex: 0, isAbove: false },
])('a screen that the game adds later, with onTop $onTop and zIndex $zIndex', async ({ onTop, zIndex, isAbove }) => {
  const { midplay, stage } = await start({}, {}, { onTop });
  const screen = stage.addChild(new Container({ zIndex }));
  midplay.update(0);
  stage.sortChildren();
  expect(stage.children[0] === screen).toBe(isAbove);
});
