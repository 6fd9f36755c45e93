import type { LayeredDocument } from '../../document/document';
import type { Problem } from '../../document/problem';
import type { ModList } from '../../mods/mods';
import { withNames } from '../../mods/names';
import type { Emitter } from '../../plumbing/events';
import { el, setAttributes } from '../dom';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import { icons } from '../icons';
import type { LostEdit } from '../lost/lost-edit';
import type { LostEdits } from '../lost/lost-edits';
import type { ProblemList } from '../problem-list';
import type { Selectables } from '../selection/selectables';
import type { SharedSelection } from '../selection/selection';
import type { Widget } from '../widget';
import type { Menus } from './menus';

const maxListed = 200;

export interface ProblemMenuNeeds {
  readonly document: LayeredDocument;
  readonly mods: ModList;
  readonly events: Emitter<EditorEvents>;
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  readonly lostEdits: LostEdits;
  readonly feedback: Feedback;
  readonly menus: Menus;
  readonly problemList: ProblemList;
}

/** Counts what is set aside or missing, and lists it. */
export function createProblemMenu(needs: ProblemMenuNeeds): Widget {
  const { document, mods, events, selection, selectables, lostEdits, feedback, menus, problemList } = needs;
  let known: { all?: readonly Problem[]; lines: (LostEdit | Problem)[] } = { lines: [] };

  /** The edits that nothing takes come first, since they can be settled from here. */
  function findLines(all: readonly Problem[]): (LostEdit | Problem)[] {
    const lost = lostEdits.find(all);
    const replaced = new Set(lost.flatMap(({ replaces }) => replaces));
    return [...lost.filter(({ isGiven }) => !isGiven), ...all.filter((problem) => !replaced.has(problem))];
  }

  function problems(): (LostEdit | Problem)[] {
    const { all } = problemList;
    if (all !== known.all) known = { all, lines: findLines(all) };
    return known.lines;
  }

  function createLostLine(lost: LostEdit): HTMLElement {
    const button = el('button', 'choice lost', el('span', '', lost.message), el('span', 'remedy', 'Give or drop…'));
    button.addEventListener('click', () => feedback.attempt(() => lostEdits.settle(lost)));
    return button;
  }

  function createLine(problem: Problem): HTMLElement {
    const { kind: kindName, id } = problem;
    const kind = [...selectables.kinds.keys()].find(({ name }) => name === kindName);
    const text = withNames(mods, problem);
    if (!kind || id === undefined || document.get(kind, id) === undefined) return el('p', 'choice', text);
    const button = setAttributes(el('button', 'choice', text), { title: 'Show it' });
    button.addEventListener('click', () => {
      selection.set([{ kind, id }]);
      events.emit('reveal', undefined);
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
