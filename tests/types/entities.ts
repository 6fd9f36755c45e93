// Compiled by `npm run check`. Each expected error is a slip that mustn't compile.
import type { Midplay, Vec3 } from 'midplay';
import { type Cast, type Entity, entities, entityType, pointLight, spotLight } from 'midplay/entities';
import { Entities, type EntityProps } from 'midplay/react/fiber';
import type { Object3D } from 'three';

declare const midplay: Midplay;
declare const scene: Object3D;
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function is<Wanted>(): <Given>(value: Given, ...check: Same<Given, Wanted> extends true ? [] : [never]) => void;

const guard = entityType({
  fields: {
    post: { point: true },
    route: { list: { point: true }, most: 8 },
    friends: { list: { entity: true } },
    sight: { default: 5, radius: true },
    mood: { default: 'calm', options: ['calm', 'cross'] },
    path: { curve: true },
    sky: { default: 'dawn', gradient: true },
    isArmed: { default: false },
    wind: { default: [1, 0] },
  },
  spawn({ fields }) {
    is<Vec3>()(fields.post);
    is<readonly Vec3[]>()(fields.route);
    is<readonly string[]>()(fields.friends);
    is<number>()(fields.sight);
    is<'calm' | 'cross'>()(fields.mood);
    is<string | undefined>()(fields.path);
    is<string>()(fields.sky);
    is<boolean>()(fields.isArmed);
    is<readonly [number, number]>()(fields.wind);
  },
});

const cast = midplay.use(
  entities({
    scene,
    types: {
      guard,
      pointLight,
      spotLight,
      pickup: {
        prefab: 'coin',
        fields: {
          worth: { default: 1, min: 0, max: 50 },
          unlocks: { entity: 'door' },
          size: { default: 1, options: [1, 2] },
        },
        actions: { double: (entity) => is<number>()(entity.fields.worth) },
        spawn(entity) {
          is<string | undefined>()(entity.fields.unlocks);
          is<1 | 2>()(entity.fields.size);
          // @ts-expect-error
          entity.fields.wroth;
          return { update() {}, dispose() {} };
        },
      },
      zone: { volume: 'box', events: ['entered'] },
      door: { actions: { open: (entity) => entity.object.translateY(1) } },
    },
  }),
);

for (const { fields } of cast.all('pickup')) is<number>()(fields.worth);
for (const { fields } of cast.all('spotLight')) is<number>()(fields.angle);
for (const entity of cast.at(scene.position)) if (entity.type === 'guard') is<Vec3>()(entity.fields.post);
is<number | undefined>()(cast.get('coin')?.fields.worth);
// @ts-expect-error
cast.get('coin')?.fields.wroth;
// @ts-expect-error
for (const entity of cast.at(scene.position)) if (entity.type === 'pickup') entity.fields.wroth;
export const anyEntity: Entity | undefined = cast.get('gate');
export const anyCast: Cast = cast;
// @ts-expect-error
cast.all('pikup');
// @ts-expect-error
cast.all('pickup')[0]?.fields.wroth;

entities({ scene, types: { door: { actions: { open: (entity) => entity.emit('opened') } } } });
entities({ scene, types: { bare: { spawn: (entity) => ({ update: () => entity.name }) }, empty: {} } });
// @ts-expect-error
entities({ scene, types: { a: { prefb: 'coin' } } });
// @ts-expect-error
entities({ scene, types: { a: { volume: 'cube' } } });
// @ts-expect-error
entities({ scene, types: { a: { fields: { worth: { default: 1, mn: 0 } } } } });
// @ts-expect-error
entities({ scene, types: { a: { fields: { worth: { min: 0 } } } } });
// @ts-expect-error
entities({ scene, types: { a: { fields: { route: { list: { point: true, lable: 'Stop' } } } } } });
// @ts-expect-error
entities({ scene, types: { a: { fields: { title: { default: 'x', min: 0 } } } } });
// @ts-expect-error
entities({ scene, prefabs: { coin: { object: scene, colider: 'box' } }, types: {} });

declare function Coin(props: EntityProps<{ worth: number }>): null;
Entities({ cast, components: { pickup: Coin, guard: ({ fields }) => fields.mood } });
// @ts-expect-error
Entities({ cast, components: { guard: Coin } });
