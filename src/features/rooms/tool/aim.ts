import type { Vec3 } from 'midplay';
import type { Pointer, Space, Viewport } from 'midplay/editor/viewport';
import { Ray, Vector3 } from 'three';
import { roomKind } from '../kind';
import type { PlacedRoom } from '../layout';
import type { RoomsRuntime } from '../link';
import { atHeight } from '../pose';
import { boxAround } from '../prism';
import { pointOnPlane } from './fitting';
import type { Ground } from './ground';
import { floorOn, slabOf, type WorkPlane } from './work-plane';

export interface AimNeeds {
  readonly runtime: RoomsRuntime;
  readonly viewport: Viewport;
  readonly space: Space;
  readonly ground: Ground;
  readonly plane: WorkPlane;
}

/** What a pointer or the camera is aimed at, in the space of the rooms. */
export class Aim {
  constructor(private readonly needs: AimNeeds) {}

  /** Through the middle of the view, in the world. */
  rayAhead(): Ray {
    const eye = this.needs.viewport.camera.getWorldPosition(new Vector3());
    return new Ray(eye, this.needs.viewport.aim.point.sub(eye).normalize());
  }

  /** Where a pointer is on a level plane. */
  pointAt({ ray }: Pick<Pointer, 'ray'>, height: number): Vec3 | undefined {
    const { origin, direction } = this.needs.space.ray(ray);
    return pointOnPlane({ origin: origin.toArray(), direction: direction.toArray() }, height);
  }

  /** The room that a pointer is on, and how high it meets that. */
  roomUnder({ ray }: Pick<Pointer, 'ray'>): { placed: PlacedRoom; height: number } | undefined {
    const { runtime, viewport, space } = this.needs;
    const hit = runtime.placements.pick(ray, { camera: viewport.camera, accepts: ({ kind }) => kind === roomKind });
    const placed = runtime.layout.rooms.get(hit?.source.id ?? '');
    return hit && placed && { placed, height: space.fromWorld(hit.point)[1] };
  }

  /** Where a prefab's floor would lie under a pointer: level with the room there, or on the ground or the work plane. */
  floorAt(pointer: Pick<Pointer, 'ray'>, prefab: string, isOnTop = false): Vec3 | undefined {
    const { plane, runtime, ground } = this.needs;
    const { placed, height = 0 } = ((isOnTop || plane.followsGround) && this.roomUnder(pointer)) || {};
    const onRoom = placed && this.pointAt(pointer, height);
    if (onRoom)
      return atHeight(
        onRoom,
        isOnTop ? boxAround(placed.prisms, [placed.room.position]).max[1] : placed.room.position[1],
      );
    if (!plane.followsGround) return this.pointAt(pointer, plane.height);
    const onGround = ground.pointOn(pointer.ray);
    if (!onGround) return this.pointAt(pointer, plane.height);
    // A tile with no thickness would flicker in the ground.
    return atHeight(onGround, floorOn(onGround[1], Math.max(slabOf(runtime.measured(prefab)), 0.01)));
  }

  floorAhead(prefab: string): Vec3 {
    return (
      this.floorAt({ ray: this.rayAhead() }, prefab) ??
      atHeight(this.needs.space.fromWorld(this.needs.viewport.aim.point), this.needs.plane.height)
    );
  }
}
