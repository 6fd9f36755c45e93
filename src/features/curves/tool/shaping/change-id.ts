import type { Action } from 'midplay/editor/shell';
import { curveKind } from '../../kind';
import { type CurvesToolState, itemOf } from '../state';

/** Gives the selected curve the id that the game's code asks for. Rules that keep clear of it follow. */
export function changeId(state: CurvesToolState): Action {
  const { tool } = state;
  const { document } = tool;

  function move(from: string, to: string): boolean {
    const stored = document.stored(curveKind, from);
    return tool.edit('Change id', (tx) => {
      tx.set(curveKind, to, [], stored);
      for (const id of document.ids(curveKind).filter((id) => id !== to)) {
        for (const [rule, { keepClear }] of Object.entries(document.get(curveKind, id)?.rules ?? {})) {
          if (keepClear.every(({ curve }) => curve !== from)) continue;
          const followed = keepClear.map((entry) => (entry.curve === from ? { ...entry, curve: to } : entry));
          tx.set(curveKind, id === from ? to : id, ['rules', rule, 'keepClear'], followed);
        }
      }
      tx.remove(curveKind, from);
    });
  }

  return {
    label: 'Change id',
    hint: 'The game’s code asks for a curve by its id',
    disabled: () => state.cannotShape() || tool.cannotAdd(curveKind),
    async run() {
      const from = state.id ?? '';
      const form = { id: from };
      const typed = () => form.id.trim();
      const answer = await tool.ask({
        title: 'Change the curve’s id',
        text: 'Code and mods that use the old id will no longer find it.',
        answers: ['Change'],
        form: (panel) => panel.state(form).text('id', { label: 'New id' }),
        check() {
          if (!typed()) return 'Type an id.';
          return typed() !== from && document.ids(curveKind).includes(typed()) && 'Another curve has that id.';
        },
      });
      if (answer && typed() !== from && move(from, typed())) tool.selection.set([itemOf(typed())]);
    },
  };
}
