import type { Container, Rectangle } from 'pixi.js';
import { gardenSize } from './garden';

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** A firefly follows the pointer through a garden that is larger than the screen, and the camera follows the firefly. */
export function createGame(world: Container, firefly: Container, screen: Rectangle) {
  const rules = { speed: 420, waspSpeed: 1, fade: 4, sting: 70, spark: 15 };
  const state = { health: 100, score: 0 };
  /** On the screen, once the pointer has moved. */
  const aim = { x: 0, y: 0, isSet: false };

  function follow() {
    const slide = (at: number, view: number, size: number) =>
      view > size ? (view - size) / 2 : clamp(view / 2 - at, view - size, 0);
    world.position.set(
      slide(firefly.x, screen.width, gardenSize.width),
      slide(firefly.y, screen.height, gardenSize.height),
    );
  }

  function fly(seconds: number) {
    const across = aim.x - world.x - firefly.x;
    const down = aim.y - world.y - firefly.y;
    const gap = Math.hypot(across, down);
    // It slows as the pointer comes near, and rests under it.
    const share = Math.min((rules.speed * clamp((gap - 12) / 140, 0, 1) * seconds) / gap, 1);
    if (!aim.isSet || !share) return;
    firefly.position.set(
      clamp(firefly.x + across * share, 0, gardenSize.width),
      clamp(firefly.y + down * share, 0, gardenSize.height),
    );
    firefly.rotation = Math.atan2(down, across);
  }

  function heal(amount: number) {
    state.health = clamp(state.health + amount, 0, 100);
    firefly.scale.set(0.6 + state.health / 250);
  }

  return { rules, state, aim, firefly, follow, fly, heal };
}

export type Game = ReturnType<typeof createGame>;
