import { MathUtils, Ray, type Vector2, Vector3 } from 'three';
import { createCourier } from '../art/courier';
import { basinRadius } from '../world/clearings';
import type { World } from '../world/world';
import { createWalker } from './walker';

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
  readonly #walker;

  constructor(private readonly world: World) {
    this.#walker = createWalker(world);
    // The ground may move while the game is paused. This keeps the courier's feet on it.
    world.ground.on('change', () => {
      const { position } = this;
      const isIndoors = world.physics.distanceToRoom(new Ray(position.clone().add(up), up.clone().negate()), 2) < 2;
      if (this.isGrounded && !isIndoors) position.y = world.ground.heightAt(position.x, position.z) ?? position.y;
    });
  }

  get pace(): number {
    return Math.hypot(this.velocity.x, this.velocity.z);
  }

  placeAt(point: Vector3) {
    this.position.copy(point);
    this.#walker.standAt(this.position);
    this.velocity.set(0, 0, 0);
    this.object.rotation.y = Math.PI;
  }

  update(seconds: number, wish: Wish) {
    // Short steps, so that a jump is as high in a slow frame.
    const steps = Math.ceil(seconds * 59);
    if (steps > 0) this.world.physics.step();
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

  #move(seconds: number) {
    const { position, velocity } = this;
    const to = position.clone().addScaledVector(velocity, seconds);
    const overshoot = Math.max(Math.hypot(to.x, to.z) / basinRadius, 1);
    to.set(to.x / overshoot, to.y, to.z / overshoot);
    const { isGrounded, hitsCeiling } = this.#walker.walk(position, to.sub(position));
    this.isGrounded = isGrounded && velocity.y <= 0;
    if (this.isGrounded || (hitsCeiling && velocity.y > 0)) velocity.y = 0;
  }
}

/** The shortest turn from one angle to another, in radians. */
const turnBetween = (from: number, to: number) => MathUtils.euclideanModulo(to - from + Math.PI, Math.PI * 2) - Math.PI;
