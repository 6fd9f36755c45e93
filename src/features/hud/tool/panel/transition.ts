import type { Command, Panel } from 'midplay/editor/shell';
import type { Transition } from '../../kind';

/** How a scene or the selected elements come and go. */
export function addTransition(panel: Panel<Transition>, replay: Command): void {
  const when = ({ effect }: Transition) => effect !== 'none';
  panel.section('Transition', (section) => {
    section.choice('effect', {
      label: 'Comes by',
      options: ['none', 'fade', 'slide', 'scale'],
      columns: 4,
      hint: 'It goes the same way, backwards',
    });
    section.choice('from', {
      options: [
        ['Left', 'left'],
        ['Top', 'top'],
        ['Right', 'right'],
        ['Bottom', 'bottom'],
      ],
      when: ({ effect }) => effect === 'slide',
    });
    section.number('seconds', { label: 'Duration', hint: 'Seconds', min: 0, max: 2, when });
    section.number('delay', { hint: 'Seconds before it comes', min: 0, max: 2, when });
    section.easing('easing', { when });
    section.dynamic(
      (transition) => when(transition) || undefined,
      (fields) => fields.actions(replay),
    );
  });
}
