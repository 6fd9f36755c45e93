import { defineFeature } from 'midplay';
import { modConflicts } from 'midplay/mods';
import { expect, test } from 'vitest';
import { crateKind, level, mod, start } from '../support/levels.js';

/** Every name that a script could read on an object, its prototypes' included. */
function membersOf(object) {
  if (object === Object.prototype) return [];
  return [...Reflect.ownKeys(object), ...membersOf(Object.getPrototypeOf(object))].sort();
}

const names = (list) => list.split(/\s+/).sort();
const crates = { crates: { a: { weight: 1 } } };

test('what createMidplay hands out has its declared members and no others', async () => {
  const midplay = await start(crates);
  const context = midplay.use(defineFeature('spy', (context) => context)());
  await midplay.mods.install(mod('heavy', { crates: { a: [{ path: ['weight'], value: 2 }] } }));
  const origin = midplay.document.origin(crateKind, 'a', ['weight']);
  let tx;
  let change;
  midplay.on('change', (event) => {
    change = event;
  });
  const gesture = midplay.document.begin('Weigh');
  gesture.preview((given) => {
    tx = given;
    tx.change(crateKind, 'a', { weight: 3 });
  });

  const { document, mods } = midplay;
  const handedOut = { midplay, document, mods, context, gesture, tx, change, origin, mod: mods.list()[0] };
  expect(Object.fromEntries(Object.entries(handedOut).map(([name, object]) => [name, membersOf(object)]))).toEqual({
    midplay: names(`document mods problems isModded debugMode isOpen paused capturesInput hidesHud editorCamera
      use remove tune update renderOverlay loadLevel setView open close on dispose`),
    document: names('kinds gestureId get ids stored origin edit begin undo redo save saveShared'),
    mods: names('list export install setEnabled move remove'),
    context: names(
      'document paused capturesInput hidesHud watch each onUpdate on onDispose need report requestFrame guard',
    ),
    gesture: names('preview commit cancel'),
    tx: names('add change set remove copyToLevel revert'),
    change: names('records'),
    origin: names('layer mod name'),
    mod: names('id name requires enabled'),
  });
});

test('a feature has the game’s own document, by which it is found', async () => {
  const midplay = await start(crates);
  const spy = defineFeature('spy', ({ document }) => ({ document }));
  const api = midplay.use(spy());
  expect(api.document).toBe(midplay.document);
  expect(spy.find(midplay.document)).toBe(api);
});

test('a copy of midplay.mods is refused by name', async () => {
  const { mods } = await start(crates);
  expect(modConflicts(mods)).toEqual([]);
  expect(() => modConflicts({ ...mods })).toThrow('Pass `midplay.mods`.');
});

test('the shared file is saved with its own edits, and a game without one has none', async () => {
  const { document } = await start({}, { shared: level(crates, { id: 'shared' }) });
  document.edit('Weigh', (tx) => tx.change(crateKind, 'a', { weight: 3 }));
  expect(JSON.parse(document.saveShared()).records).toEqual({ crates: { a: { weight: 3 } } });
  expect(JSON.parse(document.save()).records).toEqual({});
  expect((await start(crates)).document.saveShared()).toBeUndefined();
});
