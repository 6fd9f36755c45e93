import type { Command, Panel, Tile } from 'midplay/editor/shell';
import { el, icon, setAttributes } from 'midplay/editor/widgets';
import type { DeclaredType } from '../declared-types';
import { countFault } from '../faults';
import type { ViewSettings } from './drawing/paint';
import type { Placing } from './placing';
import type { EntitiesToolState } from './state';
import { mostShown } from './state';
import type { Standing } from './view';

export interface PanelNeeds {
  readonly state: EntitiesToolState;
  readonly standing: Standing;
  readonly placing: Placing;
  readonly settings: ViewSettings;
  readonly respawn: Command;
}

function tileOf({ prefabs, lookOf }: EntitiesToolState, type: DeclaredType): Tile {
  const { label, color, mark } = lookOf(type.name);
  function picture(): HTMLElement {
    const shown = prefabs.pictureOf(type);
    if (shown) return shown;
    const badge = el('span', 'type-badge', mark.icon ? icon(mark.icon) : (mark.label ?? ''));
    badge.style.background = color;
    return setAttributes(badge, { 'aria-hidden': true });
  }
  return { id: type.name, label, picture };
}

/** The tool's own panel: the game's types to place, and what holds for all entities. */
export function describePanel({ state, standing, placing, settings, respawn }: PanelNeeds, panel: Panel): void {
  const { viewport, ensemble, prefabs, sight, lookOf } = state;
  const { types, checks } = ensemble;
  const withType = (id: string, use: (type: DeclaredType) => void) => {
    const type = types.get(id);
    if (type) use(type);
  };
  panel.actions(respawn);
  const faults = () =>
    [...types.values()].flatMap(
      (type) => countFault({ ...type, label: lookOf(type.name).label }, checks.countOf(type)) ?? [],
    );
  panel.note(() => faults().join('\n'), 'warning');
  panel.palette({
    label: 'Types of entity',
    empty: 'The game has declared no types. Pass them to entities({ types }).',
    watch: () => prefabs.version(),
    tiles: () => [...types.values()].map((type) => tileOf(state, type)),
    isChosen: (id) => placing.armed?.name === id,
    choose: (id) => withType(id, placing.arm),
    drop: (id, event) => withType(id, (type) => placing.place(type, viewport.pointerAt(event))),
  });
  panel.note(() => placing.armed?.given.hint);
  standing.listJoining?.(panel);
  panel.state(settings).toggle('showsEverywhere', {
    label: 'In all tools',
    hint: 'Show entities’ icons and volumes while another tool is chosen',
  });
  panel.note(
    () =>
      sight.countInView > mostShown &&
      `Of the ${sight.countInView.toLocaleString('en')} in view, the nearest ${mostShown} have icons.`,
  );
}
