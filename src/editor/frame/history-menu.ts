import type { LayeredDocument } from '../../document/document';
import { el, setAttributes } from '../dom';
import { icons } from '../icons';
import type { Widget } from '../widget';
import type { Menus } from './menus';

export function createHistoryMenu(document: LayeredDocument, menus: Menus): Widget {
  const { history } = document;
  return menus.createButton({ label: 'History', hint: 'Jump to any earlier step', icon: icons.history }, (panel) => {
    const element = el('div', 'choices');
    let shown = { last: history.steps.at(-1), position: -1 };

    function refresh() {
      const { steps, position } = history;
      if (shown.last === steps.at(-1) && shown.position === position) return;
      if (shown.last !== steps.at(-1) || shown.position < 0) {
        const buttons = ['Start', ...steps.map(({ label }) => label)].map((label, index) => {
          const button = el('button', 'choice', label);
          button.addEventListener('click', () => document.goTo(index));
          return button;
        });
        element.replaceChildren(...buttons.reverse());
      }
      shown = { last: steps.at(-1), position };
      for (const [row, button] of [...element.children].entries()) {
        const index = steps.length - row;
        setAttributes(button, { 'aria-current': index === position, 'data-undone': index > position || undefined });
      }
    }
    panel.custom({ element, refresh });
  });
}
