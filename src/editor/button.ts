import type { Action, Command } from './command';
import { el, icon, setAttributes, setText } from './dom';
import type { Feedback } from './feedback';
import type { Keymap } from './input/keymap';
import type { LiveWidget } from './widget';

export interface ButtonNeeds {
  readonly keymap: Keymap;
  readonly feedback: Feedback;
}

/** Makes a button for an action. As an icon alone, it still has its label for a tooltip and for screen readers. */
export type CreateButton = (action: Action | Command, look?: 'icon' | 'text') => LiveWidget;

export const buttonFactory =
  (needs: ButtonNeeds): CreateButton =>
  (action, look = 'text') =>
    createButton(needs, action, look);

function createButton({ keymap, feedback }: ButtonNeeds, action: Action | Command, look: 'icon' | 'text'): LiveWidget {
  const text = el('span');
  const showsText = look === 'text' || !action.icon;
  const element = el('button', 'button', ...(action.icon ? [icon(action.icon)] : []), ...(showsText ? [text] : []));
  element.addEventListener('click', ({ detail }) => {
    // After a click with the pointer, Space and the arrows belong to the editor again.
    if (detail > 0) element.blur();
    feedback.run(action);
  });

  function refresh() {
    const { label, hint } = action;
    const keys = 'name' in action && keymap.spell(action);
    const reason = action.disabled?.();
    element.hidden = !(action.when?.() ?? true);
    setText(text, label);
    setAttributes(element, {
      title: [keys ? `${label} (${keys})` : label, reason || hint].filter(Boolean).join('\n'),
      'aria-label': label,
      // Unlike `disabled`, this leaves it focusable and clickable, so that it can say why.
      'aria-disabled': reason ? true : undefined,
      'aria-pressed': action.pressed?.(),
    });
  }
  refresh();
  return { element, refresh };
}
