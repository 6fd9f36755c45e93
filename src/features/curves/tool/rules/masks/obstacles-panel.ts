import type { Action, Panel } from 'midplay/editor/shell';
import { type Mode, useViewport } from 'midplay/editor/viewport';
import { propKind } from 'midplay/world';
import { type EditedRule, ruleField, type Scattering, switchOf } from '../edited-rule';
import { ifIdle } from './idle';

/** What lets a designer click the props that a rule keeps clear of. Call it once for a rule, as the tool starts. */
export function addPropChoosing(edited: EditedRule): Action {
  const { tool, runtime } = edited;
  const viewport = useViewport(tool);
  const chosen = () => edited.rule?.clearOfProps ?? [];
  const choosing: Mode = {
    hint: () => 'Click the props to keep clear of. Click one again to take it off the list.',
    click({ ray }) {
      const id = runtime.placements.pick(ray, { accepts: ({ kind }) => kind === propKind })?.source.id;
      if (id === undefined) return tool.notify('That isn’t a single prop.');
      const others = chosen().filter(({ prop }) => prop !== id);
      if (others.length < chosen().length) edited.change('Stop keeping clear', { clearOfProps: others });
      else edited.change('Keep clear', { clearOfProps: [...others, { prop: id, distance: others.at(-1)?.distance }] });
    },
  };
  tool.onUpdate(() => {
    if (viewport.mode === choosing && !edited.rule) viewport.mode = undefined;
  });
  viewport.draw((pen) => {
    if (viewport.mode !== choosing) return;
    for (const { prop: id } of chosen()) {
      const box = viewport.boundsOf({ kind: propKind, id });
      if (!box.isEmpty()) pen.box(box, undefined, { color: '#ffb454', dashed: true });
    }
  });
  return {
    label: 'Keep clear of props',
    hint: 'Click them in the world. The clearing follows as they move',
    disabled: () => tool.document.ids(propKind).length === 0 && 'The level has no single props.',
    pressed: () => viewport.mode === choosing,
    run() {
      tool.activate();
      viewport.mode = viewport.mode === choosing ? undefined : choosing;
    },
  };
}

function listProp(panel: Panel<Scattering>, edited: EditedRule, id: string, label: string, index: number): void {
  const distance = ruleField(
    edited,
    'clearOfProps',
    ({ clearOfProps }) => clearOfProps?.[index]?.distance,
    ({ clearOfProps }, distance) => clearOfProps?.with(index, { prop: id, distance }),
    [`${index}`, 'distance'],
  );
  panel.number(distance, {
    label: `From ${label}`,
    min: 0,
    hint: `How far it keeps from ${label}`,
    warning: () =>
      edited.tool.document.get(propKind, id)
        ? ifIdle(edited, 'props', 'nothing stands that near')
        : 'It leaves nothing out: that prop is gone.',
  });
  panel.actions({
    label: `Forget ${label}`,
    hint: 'Stop keeping clear of it',
    run: () => edited.change('Stop keeping clear', { clearOfProps: edited.rule?.clearOfProps?.toSpliced(index, 1) }),
  });
}

/** The rooms and props that a rule keeps clear of. */
export function listObstacles(panel: Panel<Scattering>, edited: EditedRule, choose: Action): void {
  const { tool } = edited;
  const labelOf = (id: string) =>
    tool.document.get(propKind, id) ? tool.titleOf({ kind: propKind, id }) : 'a lost prop';
  panel.toggle(
    switchOf(edited, 'clearOfRooms', () => 1),
    { label: 'Avoid rooms', hint: 'Keep clear of every room, seen from above' },
  );
  panel.number('clearOfRooms', {
    label: 'From rooms',
    min: 0,
    warning: () => ifIdle(edited, 'rooms', 'no room is that near'),
  });
  panel.dynamic(
    ({ clearOfProps }) => clearOfProps?.map(({ prop: id }) => ({ id, label: labelOf(id) })),
    (list, props) => {
      for (const [index, { id, label }] of props.entries()) listProp(list, edited, id, label, index);
    },
  );
  panel.actions(choose);
}
