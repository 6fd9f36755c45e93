import { entityKind } from '../../kind';
import type { Listed } from '../../play/roster';
import { titleOf } from '../looks';
import type { EntitiesToolState } from '../state';
import { itemOf } from '../state';
import type { Painter, Pen } from '../view';
import type { WireEditing } from '../wires/editing';
import { paintWires } from '../wires/paint';
import { paintReferences } from './arrows';
import { paintFields } from './field-handles';
import { paintInLayers } from './layers';

/** Of the nearest entities, and of those that are selected. */
const mostVolumes = 40;
const mostDetailed = 12;

export interface ViewSettings {
  /** Whether icons and volumes show while another tool is chosen. */
  showsEverywhere: boolean;
}

/** Draws the entities that are nearest, and those that are selected, in every tool and during Play. */
export function addPainting(
  state: EntitiesToolState,
  painter: Painter,
  wiring: WireEditing,
  settings: ViewSettings,
): void {
  const { tool, viewport, ensemble, sight, lookOf } = state;
  const { selection } = tool;
  const isSelected = ({ id }: Listed) => !tool.isPlaying && selection.has(itemOf(id));
  const isShown = ({ owner }: Listed) => !selection.isHidden(owner);

  function paintIcon(pen: Pen, entry: Listed, isBehind: boolean): void {
    const { id, owner } = entry;
    const { color, mark } = lookOf(entry.record.type);
    const isOwn = owner.id === id;
    const isLive = ensemble.actors.get(id)?.isEnabled !== false;
    const name = titleOf(entry) + (isOwn ? '' : ', a part of a prefab') + (isLive ? '' : ', switched off by the game');
    pen.dot(sight.anchorOf(entry), {
      ...(isBehind ? { size: 3.5 } : { ...mark, size: isOwn && !tool.isPlaying ? 11 : 9.5 }),
      color: isLive ? color : '#8b91a6',
      hint: isSelected(entry) ? undefined : name,
      item: !tool.isPlaying && tool.mayChange(owner.kind, owner.id) ? owner : undefined,
    });
  }

  function paint(pen: Pen): void {
    const isFull = tool.isActive || (settings.showsEverywhere && !tool.isPlaying);
    const chosenIds = tool.isPlaying ? [] : selection.ids(entityKind).slice(0, mostDetailed);
    const chosen = chosenIds.flatMap((id) => ensemble.roster.get(id) ?? []).filter(isShown);
    const near = [
      ...new Set([...sight.nearest().filter((entry) => isShown(entry) && !chosen.includes(entry)), ...chosen]),
    ];
    const shown = isFull ? near : chosen;

    const isCovered = painter.survey?.(shown);
    const isBehind = (entry: Listed) => !!isCovered?.(entry) && !isSelected(entry);
    for (const entry of shown.filter((each) => each.type?.given.volume && !isBehind(each)).slice(-mostVolumes)) {
      painter.paintVolume(
        pen,
        entry,
        isSelected(entry) ? 'chosen' : tool.isActive && !tool.isPlaying ? 'plain' : 'faint',
      );
    }
    for (const entry of tool.isActive && !tool.isPlaying ? near : chosen)
      paintReferences(state, pen, entry, chosen.includes(entry));
    paintWires(state, pen, { wiring, near, chosen });
    for (const entry of chosen) {
      painter.paintDetails?.(pen, entry);
      paintStray(state, pen, entry);
    }
    // A model can be seen and clicked by itself, unless the game has hidden it.
    sight.drawn = shown.filter(
      (entry) => tool.isActive || entry.type?.given.prefab === undefined || !painter.isShown(entry),
    );
    for (const entry of sight.drawn) paintIcon(pen, entry, isBehind(entry));
    for (const entry of chosen) paintFields(state, pen, entry);
    const alone = state.alone();
    if (!alone || !chosen.includes(alone)) return;
    painter.paintFaces(pen, alone);
    wiring.paintHandle(pen, alone);
  }

  viewport.draw((pen) => paintInLayers(pen, paint), { inEveryTool: true, inPlay: true });
}

/** Ties an entity that the game has moved to where the level has it. */
function paintStray({ layout, lookOf }: EntitiesToolState, pen: Pen, entry: Listed): void {
  const stray = layout.strayOf(entry);
  if (!stray) return;
  pen.line(stray, { color: lookOf(entry.record.type).color, width: 1, dashed: true });
  pen.text(stray[1], 'The game has moved it here');
}
