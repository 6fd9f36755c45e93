import { createMidplay, defineFeature, defineKind } from 'midplay';
import * as v from 'valibot';
import { race } from './measure.mjs';

const kind = defineKind({ name: 'crates', schema: v.object({ weight: v.number() }) });
const keyed = (count, entryAt) => Object.fromEntries(Array.from({ length: count }, (_, index) => entryAt(index)));
let rebuilt = 0;
const view = defineFeature('crates', (context) => context.watch(kind, (ids) => (rebuilt = ids.size)));

async function start(game) {
  const crates = keyed(2000, (index) => [`c${index}`, { weight: 1 }]);
  const midplay = await createMidplay({
    game,
    level: { format: 'midplay', game, records: { crates } },
    moddable: true,
  });
  midplay.use(view());
  return midplay;
}

window.measure = async () => {
  const midplay = await start('modded');
  for (let mod = 0; mod < 100; mod++) {
    const crates = keyed(20, (index) => [`c${mod * 20 + index}`, [{ path: ['weight'], value: 5 }]]);
    await midplay.mods.install({ format: 'midplay-mod', game: 'modded', id: `m${mod}`, changes: { main: { crates } } });
  }
  const times = await race({
    plain: async () => (await start('plain')).dispose(),
    modded: async () => (await start('modded')).dispose(),
    async toggle(round) {
      await midplay.mods.setEnabled('m50', round % 2 === 1);
      midplay.update(0);
    },
  });
  return { ...times, rebuilt };
};
