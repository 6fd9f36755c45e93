import { MathUtils, type Vector2, Vector3 } from 'three';
import { createCourier } from '../art/courier';
import { stepHeight } from '../world/colliders';
import { basinRadius } from '../world/terrain';
import type { World } from '../world/world';

/** What the person at the controls asks for. `move` is to the right and ahead, as seen along `viewYaw`. */
export interface Wish {
  move: Vector2;
  viewYaw: number;
  jump: boolean;
}

const up = new Vector3(0, 1, 0);

export class Player {
  speed = 11;
  grip = 7;
  jumpHeight = 3;
  gravity = 9;
  jetpack = { enabled: true, lift: 13, boost: 1.6 };

  readonly #courier = createCourier();
  readonly object = this.#courier.object;
  readonly position = this.object.position;
  readonly suit = this.#courier.suit.color;
  readonly velocity = new Vector3();
  isGrounded = true;
  isJetting = false;
  #airborneSeconds = 0;

  constructor(private readonly world: World) {
    // The ground may move while the game is paused. This keeps the courier's feet on it.
    world.onReshape.add(() => {
      if (this.isGrounded) this.position.y = this.#floor();
    });
  }

  get pace(): number {
    return Math.hypot(this.velocity.x, this.velocity.z);
  }

  placeAt(point: Vector3) {
    this.position.copy(point);
    this.velocity.set(0, 0, 0);
    this.object.rotation.y = Math.PI;
  }

  update(seconds: number, wish: Wish) {
    // Short steps, so that a slow frame can't carry the courier through a wall.
    const steps = Math.ceil(seconds * 90);
    for (let step = 0; step < steps; step++) {
      this.#steer(seconds / steps, wish);
      this.#move(seconds / steps);
    }
    if (this.pace > 0.5) {
      const { rotation } = this.object;
      const turn = turnBetween(rotation.y, Math.atan2(this.velocity.x, this.velocity.z));
      rotation.y += turn * (1 - Math.exp(-14 * seconds));
    }
    this.#courier.pose(seconds, this.pace, this.isGrounded, this.isJetting);
  }

  #steer(seconds: number, { move, viewYaw, jump }: Wish) {
    const { velocity, jetpack } = this;
    this.#airborneSeconds = this.isGrounded ? 0 : this.#airborneSeconds + seconds;
    this.isJetting = jump && jetpack.enabled && this.#airborneSeconds > 0.3;

    const wanted = new Vector3(move.x, 0, -move.y).applyAxisAngle(up, viewYaw);
    wanted.multiplyScalar(this.speed * (this.isJetting ? jetpack.boost : 1));
    const grip = this.isGrounded ? this.grip : this.grip / 3;
    velocity.x = MathUtils.damp(velocity.x, wanted.x, grip, seconds);
    velocity.z = MathUtils.damp(velocity.z, wanted.z, grip, seconds);

    if (jump && this.isGrounded) velocity.y = Math.sqrt(2 * this.gravity * this.jumpHeight);
    if (this.isJetting && velocity.y < 1.5) velocity.y += jetpack.lift * seconds;
    velocity.y -= this.gravity * seconds;
  }

  #floor(): number {
    const { position, world } = this;
    return Math.max(world.ground.heightAt(position.x, position.z), world.colliders.floorUnder(position));
  }

  #move(seconds: number) {
    const { position, velocity } = this;
    const { colliders } = this.world;
    position.addScaledVector(velocity, seconds);
    colliders.pushOut(position, velocity);
    const overshoot = Math.max(Math.hypot(position.x, position.z) / basinRadius, 1);
    position.x /= overshoot;
    position.z /= overshoot;

    const floor = this.#floor();
    // Feet that were on the ground stay on it down slopes and stairs.
    this.isGrounded = velocity.y <= 0 && position.y <= floor + (this.isGrounded ? stepHeight : 0);
    if (this.isGrounded) velocity.y = 0;
    if (this.isGrounded || position.y < floor) position.y = floor;
  }
}

/** The shortest turn from one angle to another, in radians. */
const turnBetween = (from: number, to: number) => MathUtils.euclideanModulo(to - from + Math.PI, Math.PI * 2) - Math.PI;
