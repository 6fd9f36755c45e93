// A game that uses every kind and draws nothing. The test gives its level and what its browser has stored.
import { createStore, setMany } from 'idb-keyval';
import { createMidplay, valueKind } from 'midplay';
import { curveKind, placeAlongCurve, propKind } from 'midplay/curves';
import { gradientKind } from 'midplay/gradients';
import { hudElementKind, hudSceneKind } from 'midplay/hud';
import { readModLink } from 'midplay/mods';
import { compileNoise, noiseKind } from 'midplay/noise';
import { objectKind } from 'midplay/objects';
import { planetKind } from 'midplay/planets';
import { roomKind } from 'midplay/rooms';

const kinds = [
  ...[valueKind, objectKind, gradientKind, curveKind, propKind, roomKind],
  ...[hudSceneKind, hudElementKind, noiseKind, planetKind],
];
const { level, rows = [] } = window.given;
await setMany(rows, createStore('midplay:released', 'rows'));
const midplay = await createMidplay({ game: 'released', level, moddable: true });

const recordsOf = (kind) => midplay.document.ids(kind).map((id) => [id, midplay.document.get(kind, id)]);

/** The records with their defaults, and what follows from their seeds. */
async function see() {
  const bounds = { fence: { min: [0, 0, 0], max: [4, 1, 0.2] } };
  const placed = recordsOf(curveKind).flatMap(([id, curve]) =>
    Object.keys(curve.rules).map((rule) => {
      const { count, matrices } = placeAlongCurve(curve, rule, bounds);
      return [`${id}.${rule}`, { count, last: [...matrices.slice(-16)].map((cell) => Math.round(cell * 1000) || 0) }];
    }),
  );
  const heights = recordsOf(noiseKind).map(async ([id, graph]) => {
    const field = await compileNoise(graph);
    return [id, field.at(0.3, 0.5, 0.7).toFixed(8)];
  });
  return {
    records: Object.fromEntries(kinds.map((kind) => [kind.name, Object.fromEntries(recordsOf(kind))])),
    placed: Object.fromEntries(placed),
    heights: Object.fromEntries(await Promise.all(heights)),
    problems: midplay.problems,
  };
}

window.game = { midplay, see, readModLink, frame: midplay.update };
