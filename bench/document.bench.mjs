import { createMidplay, defineFeature, defineKind } from 'midplay';
import * as v from 'valibot';
import { race, report } from './measure.mjs';

const kind = defineKind({ name: 'crates', schema: v.object({ weight: v.number(), name: v.optional(v.string(), '') }) });
const view = defineFeature('crates', (context) => context.each(kind, () => undefined));
const ids = (count) => Array.from({ length: count }, (_, index) => `c${index}`);
const head = { version: 1, game: 'bench' };

/** Half the records are in the draft too, since an edit's cost shouldn't follow that either. */
async function start(count) {
  const crates = Object.fromEntries(ids(count).map((id) => [id, { weight: 1 }]));
  const midplay = await createMidplay({
    game: 'bench',
    level: { format: 'midplay', ...head, records: { crates } },
    moddable: true,
  });
  midplay.document.edit('Name', (tx) => {
    for (const id of ids(count / 2)) tx.change(kind, id, { name: id });
  });
  return midplay;
}

const [small, large] = [await start(100), await start(10_000)];
const edit =
  ({ document }) =>
  () => {
    for (let turn = 0; turn < 200; turn++) {
      document.edit('Weigh', (tx) => tx.change(kind, 'c7', { weight: turn + 2 }));
      document.undo();
    }
  };
const edits = await race({ small: edit(small), large: edit(large) });
report('edit and undo one record among 10,000', (edits.large / 200) * 1000, 'µs');
report('the same, against 100 records', edits.large / edits.small, '×', { atMost: 2 });

const idle = (midplay) => {
  midplay.use(view());
  return () => {
    for (let frame = 0; frame < 20_000; frame++) midplay.update(1 / 60);
  };
};
const frames = await race({ small: idle(small), large: idle(large) });
report('update() with nothing changed, 10,000 records against 100', frames.large / frames.small, '×');
