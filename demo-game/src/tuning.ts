import type { Midplay } from 'midplay';
import type { Game } from './play/game';
import type { World } from './world/world';

/** What a designer may turn. The sort of control follows from each value. */
export function tuneGame({ tune }: Pick<Midplay, 'tune'>, { player, chase, shift, restart }: Game, world: World) {
  tune('player', player, {
    speed: { min: 0, max: 30, hint: 'Metres a second' },
    grip: { min: 1, max: 20, hint: 'How quickly the courier starts, stops and turns' },
    jumpHeight: { min: 0, max: 12 },
    gravity: { min: 1, max: 30 },
    suit: {},
    jetpack: { enabled: {}, lift: { min: 0, max: 40 }, boost: { min: 1, max: 4 } },
    pace: { graph: true, min: 0, max: 30 },
  });
  tune('camera', chase, {
    distance: { min: 3, max: 30 },
    fieldOfView: { min: 30, max: 100, step: 1 },
    aim: { min: -6, max: 6 },
    swing: { options: ['off', 'lazy', 'tight'] },
  });
  tune('light', world.light, {
    bearing: { min: -180, max: 180, step: 1 },
    elevation: { min: 2, max: 90, step: 1 },
    sun: { color: {}, intensity: { min: 0, max: 8 } },
    fill: { color: {}, groundColor: {}, intensity: { min: 0, max: 4 } },
  });
  tune('shift', shift, {
    rules: {
      startSeconds: { min: 10, max: 300, step: 1 },
      secondsPerParcel: { min: 0, max: 30, step: 1 },
      pointsPerParcel: { min: 0, max: 1000, step: 10 },
      air: { breathing: { min: 0, max: 10 }, jetpack: { min: 0, max: 40 }, bubble: { min: 0, max: 100 } },
      thanks: {},
    },
    air: { label: 'Air now', min: 0, max: 100, save: false },
  });
  tune('shift', { restart }, { restart: { hint: 'Start a new shift from the post office' } });
}
