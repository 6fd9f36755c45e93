import '../tests/support/node-navigator.js';
import { createMidplay } from 'midplay';
import { stageObjectKind, stageObjects } from 'midplay/objects/pixi';
import { Container, Sprite, Texture } from 'pixi.js';
import { race, report } from './measure.mjs';

const frames = 2000;
const coin = (x) => new Sprite({ texture: Texture.WHITE, x });

/** The edited sprites have another picture, which is the one thing that an idle frame looks at. */
async function gameWith(count, editedCount) {
  const stage = new Container();
  const scenery = stage.addChild(new Container());
  for (let index = 0; index < count; index++) scenery.addChild(coin(index));
  const midplay = await createMidplay({ game: 'bench' });
  const edits = midplay.use(stageObjects({ stage, textures: { other: new Texture() } }));
  midplay.document.edit('Edit', (tx) => {
    for (const object of scenery.children.slice(0, editedCount)) {
      tx.change(stageObjectKind, edits.idOf(object), { offset: [1, 2], tint: '#ff8800', texture: 'other' });
    }
  });
  midplay.update(0);
  if (midplay.problems.length > 0) throw new Error(midplay.problems[0].message);

  // Bullets have the scenery's own path and picture, which is the worst case.
  const layer = stage.addChild(new Container());
  const bullets = Array.from({ length: 200 }, () => coin(-1));
  return {
    idle() {
      for (let frame = 0; frame < frames; frame++) midplay.update(1 / 60);
    },
    shoot() {
      layer.addChild(...bullets);
      midplay.update(1 / 60);
      layer.removeChildren();
      midplay.update(1 / 60);
    },
  };
}

const [small, large, busy] = [await gameWith(200, 50), await gameWith(20_000, 50), await gameWith(20_000, 500)];
const idle = await race({ small: small.idle, large: large.idle, busy: busy.idle });
report('an idle frame with 50 edited sprites among 20,000', (idle.large / frames) * 1000, 'µs');
report('the same, against 50 among 200', idle.large / idle.small, '×', { atMost: 2 });
report('with 500 edited, against 50', idle.busy / idle.large, '×');

const shots = await race({ small: small.shoot, large: large.shoot });
report('200 bullets arrive and leave among 20,000 sprites', shots.large, 'ms');
report('the same, against 200 sprites', shots.large / shots.small, '×', { atMost: 2 });
