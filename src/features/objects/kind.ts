import { defineKind } from 'midplay';
import { valueAt } from 'midplay/json';
import { brightColorPattern } from 'midplay/live';
import { assetId, keyed, label, vec3 } from 'midplay/schema';
import * as v from 'valibot';

const some = <Entries extends v.ObjectEntries>(entries: Entries) => v.partial(v.object(entries));
const atLeast0 = () => v.pipe(v.number(), v.minValue(0));
const color = (): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(brightColorPattern, 'use a colour such as #ff8800'));
const upTo = (most: number) => v.pipe(atLeast0(), v.maxValue(most));

/**
 * How one of the game's own objects differs from the way that the game made it. The id is `#` and the game's id for
 * it, or its path of names such as `/street/lamp`, with a signature where others share that. The scene itself is `/`.
 */
export const objectKind = /* @__PURE__ */ defineKind({
  name: 'objects',
  sparse: true,
  makes: (stored) => valueAt(stored, ['copy']) === true,
  schema: some({
    /** Makes it. The id is then `+`, a token of letters and digits, and the id of the object to copy. */
    copy: v.boolean(),
    deleted: v.boolean(),
    /** What the editor calls it. Its own `name` stays, since the game's code may look for that. */
    label: label(),
    /** These three are relative to its parent, and `rotation` is in degrees. */
    position: vec3(),
    rotation: vec3(),
    scale: vec3(),
    visible: v.boolean(),
    castShadow: v.boolean(),
    receiveShadow: v.boolean(),
    /** By index, which is "0" for a mesh with one material. */
    materials: keyed(
      some({
        color: color(),
        emissive: color(),
        emissiveIntensity: atLeast0(),
        roughness: upTo(1),
        metalness: upTo(1),
        opacity: upTo(1),
        /** The id of a picture among the assets. */
        map: assetId(),
      }),
    ),
    light: some({
      color: color(),
      groundColor: color(),
      intensity: atLeast0(),
      distance: atLeast0(),
      decay: atLeast0(),
      angle: upTo(90),
      penumbra: upTo(1),
    }),
    background: color(),
    hasFog: v.boolean(),
    fog: some({ color: color(), near: atLeast0(), far: atLeast0(), density: atLeast0() }),
  }),
});
