import { MathUtils, type PerspectiveCamera, Ray, type Vector2, Vector3 } from 'three';
import type { World } from '../world/world';
import type { Player } from './player';

/** Follows the courier, and swings round behind them as they turn. */
export class ChaseCamera {
  distance = 10;
  /** Where it looks, from the courier's feet: to the right and up. */
  aim = { x: 0, y: 3 };
  swing: 'off' | 'lazy' | 'tight' = 'lazy';
  yaw = 0;
  #pitch = 0.03;
  /** How far from the courier's head the walls let it be. */
  #room = Infinity;
  readonly #focus = new Vector3();

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly player: Player,
    private readonly world: World,
  ) {}

  get fieldOfView(): number {
    return this.camera.fov;
  }

  set fieldOfView(degrees: number) {
    this.camera.fov = degrees;
    this.camera.updateProjectionMatrix();
  }

  reset(yaw = 0) {
    this.yaw = yaw;
    this.#focus.copy(this.player.position);
  }

  update(seconds: number, look: Vector2) {
    const { camera, player } = this;
    const sideways = player.velocity.x * Math.cos(this.yaw) - player.velocity.z * Math.sin(this.yaw);
    this.yaw -= look.x * 0.005 + sideways * { off: 0, lazy: 0.12, tight: 0.22 }[this.swing] * seconds;
    this.#pitch = MathUtils.clamp(this.#pitch + look.y * 0.004, -0.2, 1.2);
    this.#focus.lerp(player.position, 1 - Math.exp(-9 * seconds));

    const target = new Vector3(Math.cos(this.yaw), 0, -Math.sin(this.yaw)).multiplyScalar(this.aim.x).add(this.#focus);
    target.y += this.aim.y;
    const { position } = camera;
    position.setFromSphericalCoords(this.distance, Math.PI / 2 - this.#pitch, this.yaw).add(target);
    position.y = Math.max(position.y, (this.world.ground.heightAt(position.x, position.z) ?? -Infinity) + 1);
    camera.lookAt(target);

    // Indoors it moves in front of the wall that would hide the courier, and eases back out.
    const head = player.position.clone().setY(player.position.y + 2.3);
    const sight = new Ray(head, position.clone().sub(head).normalize());
    const clear = Math.max(this.world.physics.distanceToRoom(sight, this.distance * 2) - 0.5, 0.1);
    this.#room = Math.min(clear, this.#room + 12 * seconds);
    if (this.#room < position.distanceTo(head)) sight.at(this.#room, position).y += 0.7 / (1 + this.#room / 4);
    else this.#room = this.distance * 2;
  }
}
