import type { PlayState } from '../../runtime/editor-host';
import type { CreateButton } from '../button';
import type { Action } from '../command';
import { el, setAttributes, setText } from '../dom';
import type { Feedback } from '../feedback';
import { createRow, type Widget } from '../widget';

/** A line of advice, with the button for what it says Escape does. */
export interface Hint {
  text(): string | false | undefined;
  readonly button?: Widget;
  /** A tool's usual advice, which shows only when nothing else has something to say. */
  readonly isUsual?: boolean;
  /** It shows only during Play, when no other does. */
  readonly inPlay?: boolean;
}

/** A warning that stands over the game for as long as it has a message. */
export interface Alert {
  message(): string | false | undefined;
  readonly actions: readonly Action[];
}

export interface MessagesNeeds {
  readonly state: PlayState;
  readonly feedback: Feedback;
  readonly createButton: CreateButton;
  readonly alerts: readonly Alert[];
  /** The first that has something to say is shown. */
  readonly hints: readonly Hint[];
}

/** What the editor says over the game: standing alerts at the top, and passing messages and advice at the foot. */
export function createMessages({ state, feedback, createButton, alerts, hints }: MessagesNeeds): Widget {
  const advice = el('span');
  const hintCard = el('div', 'hint card', advice);
  const alertCards = createRow(
    'alerts',
    alerts.map((alert) => createAlertCard(alert, createButton)),
  );
  return {
    element: el('div', 'messages scaled', alertCards.element, feedback.toast, hintCard),
    refresh() {
      const inOrder = hints.toSorted((a, b) => Number(a.isUsual ?? false) - Number(b.isUsual ?? false));
      const hint = inOrder.find(({ text, inPlay = false }) => inPlay === state.isPlaying && text());
      hintCard.hidden = !hint;
      setText(advice, hint?.text() || '');
      const button = hint?.button?.element ?? null;
      if (advice.nextSibling !== button) hintCard.replaceChildren(advice, ...(button ? [button] : []));
      alertCards.refresh();
      hint?.button?.refresh?.();
    },
  };
}

function createAlertCard({ message, actions }: Alert, createButton: CreateButton): Widget {
  const text = el('span');
  const buttons = createRow(
    'actions',
    actions.map((action) => createButton(action)),
  );
  const element = setAttributes(el('div', 'alert card', text, buttons.element), { role: 'alert' });
  return {
    element,
    refresh() {
      const shown = message() || '';
      element.hidden = !shown;
      setText(text, shown);
    },
  };
}
