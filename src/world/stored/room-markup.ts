import { between, keyed, label, vec3Between } from 'midplay/schema';
import * as v from 'valibot';

const mostDoors = 128;
const mostBoxes = 64;
const mostParts = 64;

const whole = (most: number) => v.pipe(between(0, most), v.integer('use a whole number'));

function doorSchema() {
  /** Nodes of the model, each by its name, after the ids of the props that it lies in: "wall-3/leaf". */
  const parts = v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(mostParts)));
  return v.object({
    position: v.optional(vec3Between()),
    direction: v.optional(vec3Between(-1e3, 1e3)),
    type: v.optional(label()),
    open: parts,
    closed: parts,
    /** It is no door any more, and always shows its closed parts, its open ones, or neither. */
    fixed: v.optional(v.picklist(['closed', 'open', 'bare'])),
  });
}

const boxSchema = () =>
  v.pipe(
    v.object({ min: vec3Between(), max: vec3Between(), yaw: v.optional(between(-1e6, 1e6)) }),
    v.check(({ min, max }) => min.every((low, axis) => low <= (max[axis] ?? 0)), 'keep `min` below `max`'),
  );

/** What a prefab is like as a room, over what its model and the game say. `midplay/rooms` reads it. */
export const roomMarkupSchema = () =>
  v.object({
    tile: v.optional(
      v.object({
        size: between(1e-3, 1e4),
        shape: v.optional(v.picklist(['square', 'hex', 'flatHex'])),
        height: v.optional(between(1e-3, 1e4)),
      }),
    ),
    /** Whether it stands on the lines of its grid, and not in a cell. */
    isWall: v.optional(v.boolean()),
    /** With false, a model that has no sockets gets none on its sides. */
    sides: v.optional(v.boolean()),
    doors: v.optional(v.pipe(keyed(doorSchema()), v.maxEntries(mostDoors, `keep it to ${mostDoors}`))),
    boxes: v.optional(v.pipe(v.array(boxSchema()), v.maxLength(mostBoxes, `keep it to ${mostBoxes}`))),

    /** These four are for the generator. */
    weight: v.optional(between(0, 1e6)),
    least: v.optional(whole(20_000)),
    most: v.optional(whole(20_000)),
    role: v.optional(v.picklist(['start', 'end'])),
  });
