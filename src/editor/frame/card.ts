import { el, icon, setAttributes, setText } from '../dom';
import { icons } from '../icons';
import type { Widget } from '../widget';
import type { Fold } from './fold';

interface CardOptions {
  /** Its name for screen readers, which stays the same when its title doesn't. */
  readonly label: string;
  readonly className: string;
  readonly fold: Fold;
  readonly content: Widget;
  title?(): string;
}

/** A panel at the side, which a click on its title folds away. What is folded does no work. */
export function createCard({ label, className, fold, content, title = () => label }: CardOptions): Required<Widget> {
  const text = el('span', 'label');
  const toggle = el('button', 'title', icon(icons.chevron), text);
  const element = el('section', `card side-card ${className}`, el('h2', '', toggle), content.element);
  setAttributes(element, { 'aria-label': label, 'data-region': true });
  toggle.addEventListener('click', ({ detail }) => {
    if (detail > 0) toggle.blur();
    fold.isOpen = !fold.isOpen;
  });
  return {
    element,
    refresh() {
      const { isOpen } = fold;
      setText(text, title());
      setAttributes(toggle, {
        'aria-expanded': isOpen,
        'aria-label': `${title()} panel`,
        title: isOpen ? 'Fold away' : 'Unfold',
      });
      setAttributes(element, { 'data-open': isOpen });
      content.element.hidden = !isOpen;
      if (isOpen) content.refresh?.();
    },
    dispose: () => content.dispose?.(),
  };
}
