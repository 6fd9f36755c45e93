import type { Pen } from 'midplay/editor/viewport';
import { SpotLight, Vector3 } from 'three';
import { entityKind } from '../../kind';
import type { PlacedEntry } from '../../scene/placed-entry';
import { titleOf } from '../looks';
import { itemOf } from '../sight';
import type { EntitiesToolState } from '../state';
import type { WireEditing } from '../wires/editing';
import { paintWires } from '../wires/paint';
import { paintReferences } from './arrows';
import { Cover } from './cover';
import { paintFaceHandles } from './face-handles';
import { paintFields } from './field-handles';
import { paintInLayers } from './layers';
import { paintVolume } from './volume-shapes';

/** Of the nearest entities, and of those that are selected. */
const mostVolumes = 40;
const mostDetailed = 12;

export interface ViewSettings {
  /** Whether icons and volumes show while another tool is chosen. */
  showsEverywhere: boolean;
}

/** Draws the entities that are nearest, and those that are selected, in every tool and during Play. */
export function addPainting(state: EntitiesToolState, wiring: WireEditing, settings: ViewSettings): void {
  const { tool, viewport, ensemble, sight, lookOf } = state;
  const { selection } = tool;
  const isSelected = ({ id }: PlacedEntry) => !tool.isPlaying && selection.has(itemOf(id));
  const isShown = ({ owner }: PlacedEntry) => !selection.isHidden(owner);
  const cover = new Cover(state);
  const isBehind = (entry: PlacedEntry) => cover.has(entry) && !isSelected(entry);

  function paintIcon(pen: Pen, entry: PlacedEntry): void {
    const { id, owner } = entry;
    const { color, mark } = lookOf(entry.record.type);
    const isOwn = owner.id === id;
    const isLive = ensemble.actors.get(id)?.isEnabled !== false;
    const name = titleOf(entry) + (isOwn ? '' : ', a part of a prefab') + (isLive ? '' : ', switched off by the game');
    pen.dot(sight.anchorOf(entry), {
      ...(isBehind(entry) ? { size: 3.5 } : { ...mark, size: isOwn && !tool.isPlaying ? 11 : 9.5 }),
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

    cover.update(shown);
    for (const entry of shown.filter((each) => each.type?.given.volume && !isBehind(each)).slice(-mostVolumes)) {
      const shape = entry.type?.given.volume;
      const strength = isSelected(entry) ? 'chosen' : tool.isActive && !tool.isPlaying ? 'plain' : 'faint';
      const { color } = lookOf(entry.record.type);
      if (shape) paintVolume(pen, viewport, { shape, matrix: sight.matrixOf(entry), color, strength });
    }
    for (const entry of tool.isActive && !tool.isPlaying ? near : chosen)
      paintReferences(state, pen, entry, chosen.includes(entry));
    paintWires(state, pen, { wiring, near, chosen });
    for (const entry of chosen) {
      paintCone(state, pen, entry);
      paintStray(state, pen, entry);
    }
    // A model can be seen and clicked by itself, unless the game has hidden it.
    const needsIcon = ({ id, type }: PlacedEntry) =>
      tool.isActive || type?.given.prefab === undefined || ensemble.actors.get(id)?.figure.made?.visible !== true;
    sight.drawn = shown.filter(needsIcon);
    for (const entry of sight.drawn) paintIcon(pen, entry);
    for (const entry of chosen) paintFields(state, pen, entry);
    const alone = state.alone();
    if (!alone || !chosen.includes(alone)) return;
    paintFaceHandles(state, pen, alone);
    wiring.paintHandle(pen, alone);
  }

  viewport.draw((pen) => paintInLayers(pen, paint), { inEveryTool: true, inPlay: true });
}

/** Ties an entity that the game has moved to where the level has it. */
function paintStray(
  { ensemble, sight, lookOf }: EntitiesToolState,
  pen: Pen,
  { id, matrix, record }: PlacedEntry,
): void {
  const pose = ensemble.actors.get(id)?.figure.pose ?? matrix;
  const [home, now] = [matrix, pose].map((each) =>
    new Vector3().setFromMatrixPosition(each).applyMatrix4(sight.toWorld),
  );
  if (!home || !now || home.distanceTo(now) < 0.5) return;
  pen.line([home, now], { color: lookOf(record.type).color, width: 1, dashed: true });
  pen.text(now, 'The game has moved it here');
}

/** The cone of a spot light that a type has made. */
function paintCone({ ensemble, lookOf }: EntitiesToolState, pen: Pen, { id, record }: PlacedEntry): void {
  const light = ensemble.actors.get(id)?.figure.made?.children.find((child) => child instanceof SpotLight);
  if (!light) return;
  const tip = light.getWorldPosition(new Vector3());
  const axis = light.target.getWorldPosition(new Vector3()).sub(tip).normalize();
  const across = new Vector3()
    .setComponent(Math.abs(axis.x) < 0.9 ? 0 : 1, 1)
    .cross(axis)
    .normalize();
  const edge = axis
    .clone()
    .applyAxisAngle(across, light.angle)
    .multiplyScalar(light.distance || 10);
  const rim = Array.from({ length: 33 }, (_, step) =>
    edge
      .clone()
      .applyAxisAngle(axis, (step * Math.PI) / 16)
      .add(tip),
  );
  const stroke = { color: lookOf(record.type).color, width: 1 };
  pen.line(rim, stroke);
  for (const point of rim.filter((_, step) => step % 8 === 4)) pen.line([tip, point], stroke);
}
