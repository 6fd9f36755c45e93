import type { Problem } from '../../document/types';
import { withNames } from '../../mods/names';
import { el, setAttributes } from '../dom';
import { icons } from '../icons';
import { watchForGoneLevels } from '../lost/gone-levels';
import { findGoneRecords } from '../lost/gone-records';
import { declaredFinders, type LostEdit, settleLostEdit } from '../lost/lost-edit';
import type { Session } from '../session';
import type { Widget } from '../widget';

const maxListed = 200;

export function createProblemMenu(session: Session): Widget {
  const { host, document, selection, menus } = session;
  const findGoneLevels = watchForGoneLevels(session);
  let known: { revision: number; lines: (LostEdit | Problem)[] } = { revision: -1, lines: [] };

  /** The edits that nothing takes come first, since they can be settled from here. */
  function findLines(): (LostEdit | Problem)[] {
    const all = host.problems();
    const declared = declaredFinders(host.publicDocument).flatMap((find) => find(all));
    const lost = [...declared, ...findGoneRecords(session, all), ...findGoneLevels()];
    const replaced = new Set(lost.flatMap(({ replaces }) => replaces));
    return [...lost.filter(({ isGiven }) => !isGiven), ...all.filter((problem) => !replaced.has(problem))];
  }

  function problems(): (LostEdit | Problem)[] {
    // Finding them walks the draft, which is too much for every step of a drag.
    const isStale = known.revision !== session.revision && !document.gesture;
    if (isStale) known = { revision: session.revision, lines: findLines() };
    return known.lines;
  }

  function createLostLine(lost: LostEdit): HTMLElement {
    const button = el('button', 'choice lost', el('span', '', lost.message), el('span', 'remedy', 'Give or drop…'));
    button.addEventListener('click', () => session.attempt(() => settleLostEdit(session, lost)));
    return button;
  }

  function createLine(problem: Problem): HTMLElement {
    const { kind: kindName, id } = problem;
    const kind = [...session.arranger.kinds.keys()].find(({ name }) => name === kindName);
    const text = withNames(host.mods, problem);
    if (!kind || id === undefined || document.get(kind, id) === undefined) return el('p', 'choice', text);
    const button = setAttributes(el('button', 'choice', text), { title: 'Show it' });
    button.addEventListener('click', () => {
      selection.set([{ kind, id }]);
      session.events.emit('reveal', undefined);
    });
    return button;
  }

  const action = {
    icon: icons.problem,
    hint: 'What is set aside or missing',
    get label() {
      const { length } = problems();
      return length === 1 ? '1 problem' : `${length || 'No'} problems`;
    },
  };
  const button = menus.createButton(action, (panel) =>
    panel.dynamic(
      () => problems().map(({ message }) => message),
      (inner) => {
        const all = problems();
        const lines = all
          .slice(0, maxListed)
          .map((line) => ('recipients' in line ? createLostLine(line) : createLine(line)));
        inner.note(all.length === 0 ? 'Nothing is set aside or missing.' : '');
        inner.custom({ element: el('div', 'choices problems', ...lines) });
        inner.note(all.length > maxListed ? `And ${all.length - maxListed} more.` : '');
      },
    ),
  );
  return {
    element: button.element,
    refresh() {
      button.refresh?.();
      setAttributes(button.element, { 'data-count': problems().length || undefined });
    },
  };
}
