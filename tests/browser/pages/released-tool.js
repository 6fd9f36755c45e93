// A game's own tool as one was written for 0.1.0, which does its own copying, pasting and deleting.
import { defineFeature, defineKind, newId } from 'midplay';
import { defineTool } from 'midplay/editor/shell';
import { reference } from 'midplay/schema';
import * as v from 'valibot';

const kind = defineKind({
  name: 'bells',
  schema: v.object({ name: v.string(), glow: v.optional(v.tuple([v.number(), reference('gradients')])) }),
});

export const bells = defineFeature('bells', (context) => context.watch(kind, () => {}));

export const bellTool = defineTool({
  ...{ name: 'bells', label: 'Bells', feature: bells, kinds: [kind] },
  start(tool) {
    tool.selectable(kind, {
      noun: 'bell',
      copy: (items) => ({ rung: items.map(({ id }) => tool.document.stored(kind, id)) }),
      paste(tx, { rung }) {
        tool.activate();
        return rung.map((bell) => {
          const id = newId();
          tx.add(kind, id, { ...bell, name: `Echo of ${bell.name}` });
          return { kind, id };
        });
      },
      remove(tx, items) {
        for (const { id } of items) tx.remove(kind, id);
      },
    });
    tool.panel((panel) => {
      const rows = () => tool.ids(kind).map((id) => ({ item: { kind, id }, label: tool.document.get(kind, id).name }));
      panel.list({ label: 'Bells', empty: 'There are none.', rows });
      panel.selectionActions();
    });
  },
});
