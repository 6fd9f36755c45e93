// Compiled by `npm run check`. Each expected error is a slip that mustn't compile.
import type { Midplay } from 'midplay';
import { entities } from 'midplay/entities/pixi';
import type { Container, PointData } from 'pixi.js';

declare const midplay: Midplay;
declare const stage: Container;

const cast = midplay.use(
  entities({
    stage,
    types: {
      guard: {
        fields: { post: { point: true }, route: { list: { point: true } } },
        actions: { recall: ({ object, fields }) => object.position.copyFrom(fields.post) },
        spawn({ fields }) {
          fields.route satisfies readonly PointData[];
          // @ts-expect-error
          fields.rout;
        },
      },
      // @ts-expect-error
      wall: { solid: true },
    },
  }),
);

cast.all('guard')[0]?.fields.post satisfies PointData | undefined;
cast.at(stage.position);
// @ts-expect-error
cast.get('wall')?.isSolid;
// @ts-expect-error
entities({ stage, prefabs: { coin: stage }, types: {} });
