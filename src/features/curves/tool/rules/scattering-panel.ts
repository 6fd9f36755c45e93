import type { Panel } from 'midplay/editor/shell';
import { originOf } from '../../placement/axes';
import { ruleField, type Scattering, type ShownRule } from './edited-rule';

function limitOnDensity({ density, minDistance }: Scattering): string | false {
  const most = 1 / minDistance ** 2;
  return density > most && `The least distance holds it to ${Number(most.toPrecision(2))}. Lower that for more props.`;
}

export function listDensity(panel: Panel<Scattering>, edited: ShownRule): void {
  const when = () => edited.rule?.mode === 'fill';
  panel.number('density', { min: 0, step: 0.001, when, hint: 'Props to a square unit', warning: limitOnDensity });
  panel.number('minDistance', { label: 'Least distance', min: 0, when });
}

export function listMix(panel: Panel<Scattering>, edited: ShownRule, prefabs: { nameOf(id: string): string }): void {
  const isMixed = ({ prefabs }: Scattering) => prefabs.length > 1;
  panel.choice('pick', { label: 'Mix', options: { 'At random': 'random', 'In turn': 'turn' }, when: isMixed });
  panel.dynamic(
    () => edited.rule?.prefabs.map(({ id }) => id),
    (weights, ids) => {
      ids.forEach((id, index) => {
        const weight = ruleField(
          edited,
          'prefabs',
          ({ prefabs }) => prefabs[index]?.weight,
          ({ prefabs }, weight) => prefabs.with(index, { id, weight }),
          [`${index}`, 'weight'],
        );
        const name = prefabs.nameOf(id);
        weights.number(weight, {
          label: name,
          hint: `The weight of ${name}`,
          min: 0,
          when: (rule) => isMixed(rule) && rule.pick === 'random',
        });
      });
    },
  );
}

export function listFooting(panel: Panel<Scattering>, edited: ShownRule): void {
  panel.choice(
    ruleField(edited, 'origin', originOf, (_, origin) => origin),
    {
      label: 'Stand on',
      options: { 'Its foot': 'foot', 'Its pivot': 'pivot' },
      hint: 'The foot is the bottom centre of the model’s bounds',
      when: ({ prefabs }) => prefabs.length > 0,
    },
  );
  panel.number('lift', { hint: 'Raise or sink everything' });
}

export function listChance(panel: Panel<Scattering>): void {
  const random = panel.at('random');
  random.vector('rotation', { min: 0, max: 180, hint: 'Up to so many degrees each way, about x, y and z' });
  random.number('horizontal', { min: 0, hint: 'How far a prop may stray' });
  random.number('vertical', { min: 0, hint: 'How far up or down a prop may stray' });
  random.number('scale', { label: 'Size', min: 0, max: 0.99, hint: 'How much larger or smaller it may be' });
  panel.number('seed', { step: 1 });
}
