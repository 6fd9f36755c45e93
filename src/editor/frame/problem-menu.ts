import type { Problem } from '../../document/types';
import { withNames } from '../../mods/names';
import type { Widget } from '../button';
import { el, setAttributes } from '../dom';
import { icons } from '../icons';
import type { Session } from '../session';

const maxListed = 200;

export function createProblemMenu(session: Session): Widget {
  const { host, document, selection, menus } = session;
  let known = { revision: -1, problems: host.problems() };
  function problems(): Problem[] {
    // Finding them walks the draft, which is too much for every step of a drag.
    const isStale = known.revision !== session.revision && !document.gesture;
    if (isStale) known = { revision: session.revision, problems: host.problems() };
    return known.problems;
  }

  function createLine({ message, kind: kindName, id }: Problem): HTMLElement {
    const kind = [...session.arranger.kinds.keys()].find(({ name }) => name === kindName);
    // A fault in a file is mended in a text editor, where only its ids lead to it.
    const text = message.startsWith('Level "') ? message : withNames(host.mods, message);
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
    panel.dynamic(problems, (inner, all) => {
      inner.note(all.length === 0 ? 'Nothing is set aside or missing.' : '');
      inner.custom({ element: el('div', 'choices problems', ...all.slice(0, maxListed).map(createLine)) });
      inner.note(all.length > maxListed ? `And ${all.length - maxListed} more.` : '');
    }),
  );
  return {
    element: button.element,
    refresh() {
      button.refresh?.();
      setAttributes(button.element, { 'data-count': problems().length || undefined });
    },
  };
}
