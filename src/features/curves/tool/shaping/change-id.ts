import type { Kind } from 'midplay';
import type { Action } from 'midplay/editor/shell';
import { relinked, usedBy } from 'midplay/schema';
import { curveKind } from '../../kind';
import type { CurveEditing } from '../editing';
import { itemOf } from '../editing';

/** Gives the selected curve the id that the game's code asks for. Whatever refers to it follows. */
export function changeId(state: CurveEditing): Action {
  const { tool } = state;
  const { document } = tool;

  function move(from: string, to: string): boolean {
    const followed = (kind: Kind, id: string) =>
      relinked(kind, document.stored(kind, id), (named) =>
        named.kind === curveKind.name && named.id === from ? to : named.id,
      );
    return tool.edit('Change id', (tx) => {
      for (const { kind, id } of usedBy(document, curveKind, from)) tx.set(kind, id, [], followed(kind, id));
      tx.set(curveKind, to, [], followed(curveKind, from));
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
