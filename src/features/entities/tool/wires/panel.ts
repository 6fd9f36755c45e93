import { type Action, asWords, type Panel } from 'midplay/editor/shell';
import { createRow, el, icon, icons, setAttributes, type Widget } from 'midplay/editor/widgets';
import { entityKind } from '../../kind';
import type { Listed } from '../../play/roster';
import { glyphs } from '../looks';
import type { Picking } from '../picking';
import type { EntitiesToolState } from '../state';
import type { WireEditing } from './editing';
import { type HeldWire, wiresInto, wiresOf } from './touching';
import { deedOf, nameOfEnd, timingOf } from './wording';

const mostSources = 30;

export interface WirePanelNeeds {
  readonly state: EntitiesToolState;
  readonly wiring: WireEditing;
  readonly picking: Picking;
}

/** All that a wire's row shows. */
interface WireRow {
  readonly holder: string;
  readonly id: string;
  readonly isIncoming: boolean;
  readonly when: string;
  readonly deed: string;
  readonly timing: string;
  readonly isBroken: boolean;
  /** The entity at its other end. */
  readonly other: string | undefined;
}

function rowOf(state: EntitiesToolState, own: string, { holder, id, wire, source, target }: HeldWire): WireRow {
  const isIncoming = source.sort !== 'entity' || source.id !== own;
  const [from, to] = [source, target].map((end) => nameOfEnd(state, end));
  const far = isIncoming ? source : target;
  const event = source.sort === 'hud' ? `“${wire.on}”` : asWords(wire.on);
  const isOwnDeed = target.sort === 'entity' && target.id === own;
  return {
    holder: holder.id,
    id,
    isIncoming,
    when: isIncoming ? `${from ?? 'Gone'}: ${event}` : event,
    deed: isOwnDeed ? deedOf(wire) : `${to ?? 'Gone'}: ${deedOf(wire)}`,
    timing: timingOf(wire),
    isBroken: from === undefined || to === undefined,
    other: far.sort === 'entity' && far.id !== own ? far.id : undefined,
  };
}

function createWireRow({ state, wiring }: WirePanelNeeds, row: WireRow): Widget {
  const { tool, ensemble } = state;
  const { holder, id, when, deed, timing, other = '' } = row;
  const isFixed = () => !ensemble.roster.own.has(holder) && 'It is a part of a prefab. Edit the prefab to change it.';
  const lines = [
    el('span', 'when', el('span', 'label', when), el('span', 'detail', timing)),
    el('span', 'deed', icon(icons.chevron), el('span', 'label', deed)),
  ];
  const main = setAttributes(el('button', 'wire', ...lines), {
    'aria-label': `${when} → ${deed}`,
    'aria-haspopup': 'dialog',
    'data-broken': row.isBroken || undefined,
  });
  main.addEventListener('click', () => {
    const reason = isFixed();
    if (reason) tool.notify(reason);
    else wiring.edit(holder, id, main);
  });
  const ownerOfOther = () => ensemble.roster.get(other)?.owner;
  const actions: Action[] = [
    {
      label: 'Select its other end',
      icon: icons.frame,
      when: () => ownerOfOther() !== undefined,
      run: () => tool.selection.set([ownerOfOther() ?? []].flat()),
    },
    { label: 'Delete wire', icon: icons.close, disabled: isFixed, run: () => wiring.remove(holder, id) },
  ];
  const mark = tool.originMark('wire', () =>
    isFixed() ? [] : [{ kind: entityKind, id: holder, path: ['wires', id] }],
  );
  return createRow('wire-row', [{ element: main }, mark, ...actions.map((action) => tool.button(action, 'icon'))]);
}

/** Lists the wires out of and into the selected entity, and the buttons that add one. */
export function listWires(needs: WirePanelNeeds, panel: Panel): void {
  const { state, wiring, picking } = needs;
  const { tool, ensemble, alone } = state;
  const rows = () => {
    const entry = alone();
    return entry
      ? [...wiresOf(entry), ...wiresInto(ensemble, entry.id, mostSources)].map((held) => rowOf(state, entry.id, held))
      : [];
  };
  const hasEvents = () => Boolean(alone()?.type?.events.length);
  const hasActions = () => Boolean(alone()?.type?.actions.size);
  const hasHud = () => ensemble.switchboard.hud !== undefined;

  function button(action: Omit<Action, 'run'>, run: (entry: Listed, anchor: HTMLElement) => void): Widget {
    const withEntry = <Answer>(ask: (entry: Listed) => Answer) => [alone() ?? []].flat().map(ask)[0];
    const made = tool.button({
      ...action,
      disabled: () => withEntry((entry) => wiring.refusal(entry)),
      run: (): void => withEntry((entry) => run(entry, made.element)),
    });
    return made;
  }

  const build = (section: Panel) => {
    section.dynamic(rows, (list, all) => {
      for (const isIncoming of [false, true]) {
        const listed = all.filter((row) => row.isIncoming === isIncoming);
        if (listed.length > 0) list.custom({ element: el('p', 'wires-heading', isIncoming ? 'Incoming' : 'Outgoing') });
        for (const row of listed) list.custom(createWireRow(needs, row));
      }
      if (all.length > 0) return;
      list.note(() =>
        hasEvents()
          ? 'Drag the bolt beside its icon to another entity, to make that one act.'
          : 'To make it act, drag a wire here from another entity.',
      );
    });
    const buttons = [
      button(
        {
          label: 'Wire to…',
          hint: 'Then click the entity that should act',
          icon: glyphs.wire,
          when: hasEvents,
          pressed: () => picking.isFor('wire'),
        },
        (entry) => wiring.pickTarget(entry),
      ),
      button(
        {
          label: 'To HUD',
          hint: 'Show or hide a scene, or emit an event',
          icon: glyphs.hud,
          when: () => hasHud() && hasEvents(),
        },
        (entry, anchor) => wiring.connectHud(entry, 'target', anchor),
      ),
      button(
        {
          label: 'From HUD',
          hint: 'Act on a HUD event, or as a scene shows or hides',
          icon: glyphs.hud,
          when: () => hasHud() && hasActions(),
        },
        (entry, anchor) => wiring.connectHud(entry, 'source', anchor),
      ),
    ];
    section.custom(createRow('actions', buttons));
  };
  panel.section('Wires', build, { when: () => hasEvents() || hasActions() || rows().length > 0 });
}
