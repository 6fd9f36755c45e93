import * as v from 'valibot';

const number = () => v.pipe(v.number(), v.minValue(-1e12), v.maxValue(1e12));
const point = () => v.tuple([number(), number(), number()]);

export const viewpointSchema = () =>
  v.object({
    position: point(),
    quaternion: v.pipe(
      v.tuple([number(), number(), number(), number()]),
      v.check((parts) => Math.abs(Math.hypot(...parts) - 1) < 0.01),
    ),
    /** Without perspective: how many world units the screen's height spans. */
    height: v.optional(v.pipe(number(), v.minValue(1e-9))),
    /** Whether perspective comes back when the camera turns. */
    isFlatForAxis: v.boolean(),
    isDeep: v.boolean(),
    focus: v.optional(point()),
  });

/** Where the editor's camera is and how it sees, as JSON. */
export type Viewpoint = v.InferOutput<ReturnType<typeof viewpointSchema>>;
