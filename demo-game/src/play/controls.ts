import { Vector2 } from 'three';

export type Controls = ReturnType<typeof createControls>;

const stickReach = 50;

/** WASD or the arrows run, Space jumps and a drag looks round. On a touch screen one finger steers and a second jumps. */
export function createControls(canvas: HTMLElement) {
  const held = new Set<string>();
  const fingers = new Map<number, { from: Vector2; pull: Vector2 }>();
  const look = new Vector2();

  addEventListener('keydown', ({ code, ctrlKey, metaKey }) => ctrlKey || metaKey || held.add(code));
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());
  canvas.addEventListener('pointerdown', ({ pointerType, pointerId, x, y }) => {
    if (pointerType === 'touch') fingers.set(pointerId, { from: new Vector2(x, y), pull: new Vector2() });
    else held.add('Mouse');
  });
  addEventListener('pointermove', ({ pointerId, x, y, movementX, movementY }) => {
    const finger = fingers.get(pointerId);
    if (finger) finger.pull.set(x - finger.from.x, finger.from.y - y).divideScalar(stickReach);
    else if (held.has('Mouse')) look.add({ x: movementX, y: movementY });
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId) || held.delete('Mouse'));
  }

  const any = (...codes: string[]) => Number(codes.some((code) => held.has(code)));
  return {
    /** To the right and ahead, at most 1 long. */
    get move() {
      const [finger] = fingers.values();
      const right = any('KeyD', 'ArrowRight') - any('KeyA', 'ArrowLeft');
      const ahead = any('KeyW', 'ArrowUp') - any('KeyS', 'ArrowDown');
      return (finger?.pull.clone() ?? new Vector2(right, ahead)).clampLength(0, 1);
    },
    get jump() {
      return held.has('Space') || fingers.size > 1;
    },
    /** The pixels dragged since the last call. */
    takeLook() {
      const dragged = look.clone();
      look.set(0, 0);
      return dragged;
    },
  };
}
