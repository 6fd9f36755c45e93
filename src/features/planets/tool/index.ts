import { newId } from 'midplay';
import { type Command, defineTool, round, stepped } from 'midplay/editor/shell';
import { useViewport, type Viewport } from 'midplay/editor/viewport';
import { icons } from 'midplay/editor/widgets';
import { gradientKind } from 'midplay/gradients';
import { gradientUsesInCode } from 'midplay/gradients/tool';
import { noiseKind } from 'midplay/noise';
import { graphUsesInCode } from 'midplay/noise/tool';
import { uniqueName } from 'midplay/schema';
import { MathUtils, Ray, Vector3 } from 'three';
import { planetKind } from '../kind';
import { planetsLink } from '../link';
import type { Sky } from '../sky';
import { createBody } from './body';
import type { Opened } from './colours';
import { addSettings, randomSeed } from './settings';
import { earthLike, ringedGiant } from './templates';

const ringed = 'M8 3.8a4.2 4.2 0 1 0 .01 0M3.9 8.7C.2 11.6.6 13.6 8.9 9.9s7.3-6.2 2.4-4.5';

/** Straight ahead and in front of whatever is there, with its axis leaning across the view. `reach` is in radii. */
function inView({ camera, aim, raycast }: Viewport, { root }: Sky, reach: number) {
  const ray = new Ray(camera.getWorldPosition(new Vector3()), camera.getWorldDirection(new Vector3()));
  const distance = Math.min(aim.distance, (raycast(ray)?.distance ?? Infinity) * 0.6);
  const { x, y, z } = root.worldToLocal(ray.at(distance, new Vector3()));
  const heading = Math.round(MathUtils.radToDeg(Math.atan2(-ray.direction.x, -ray.direction.z))) - 35;
  return {
    position: [round(x), round(y), round(z)],
    radius: Math.max(round(distance / 4 / reach), 0.01),
    heading,
  } as const;
}

/** Adds planets, and edits the selected one's shape and colours. */
export const planetsTool = /* @__PURE__ */ defineTool({
  name: 'planets',
  label: 'Planets',
  icon: ringed,
  feature: planetsLink,
  kinds: [planetKind],
  start(tool, sky) {
    const { document, selection } = tool;
    const viewport = useViewport(tool);
    const opened: Opened = { clicks: 0 };

    tool.selectable(planetKind, {
      noun: 'planet',
      step: (planets) => [Math.max(...planets.map(({ radius }) => radius)) * 2.5, 0, 0],
      vary: ({ position }, step) => ({ position: stepped(position, step) }),
      hide(id, isHidden) {
        const view = sky.views.get(id);
        if (view) view.object.visible = !isHidden;
      },
    });
    // An editor may have neither of their own tools, and a planet mustn't take along what the game's code uses.
    tool.uses(gradientKind, gradientUsesInCode);
    tool.uses(noiseKind, graphUsesInCode);
    const body = createBody(tool, sky, (use) => {
      opened.use = use;
      opened.clicks = opened.clicks + 1;
    });
    viewport.add(planetKind, body);
    tool.hint(
      () => sky.views.size > 0 && !opened.use && 'Click an ocean, land, a band or a ring to open its gradient.',
    );

    const adding = (
      name: string,
      label: string,
      template: typeof earthLike | typeof ringedGiant,
      reach: number,
    ): Command => ({
      name: `planets.add${name}`,
      label,
      icon: icons.add,
      hint: 'Add a planet straight ahead, with gradients of its own',
      disabled: () =>
        tool.cannotAdd(planetKind) ??
        tool.cannotAdd(gradientKind) ??
        (template === earthLike && tool.cannotAdd(noiseKind)),
      run() {
        const id = newId();
        const names = document.ids(planetKind).map((each) => document.get(planetKind, each)?.name);
        const name = uniqueName(`Planet ${names.length + 1}`, new Set(names));
        const isMade = tool.edit('Add planet', (tx) =>
          tx.add(planetKind, id, { ...template(tx, name), ...inView(viewport, sky, reach), seed: randomSeed() }),
        );
        if (isMade) selection.set([{ kind: planetKind, id }]);
      },
    });

    const commands = [
      adding('EarthLike', 'Earth-like', earthLike, 1),
      adding('GasGiant', 'Gas giant', ringedGiant, 1.5),
    ];
    for (const command of commands) tool.command(command);

    tool.outline(planetKind, {
      label: 'Planets',
      icon: ringed,
      describe: (id) => ({
        detail: document.get(planetKind, id)?.type === 'gas' ? 'gas giant' : 'terrestrial',
        warning: sky.views.has(id) ? undefined : 'Set aside: the level’s planets pass their budget.',
      }),
    });
    tool.inspector(planetKind, (panel) =>
      panel.dynamic(
        () => selection.ids(planetKind),
        (inner, ids) => addSettings(tool, inner, ids, opened),
      ),
    );
    tool.panel((panel) => {
      panel.note('Look at where a planet should be, and add it.');
      panel.actions(...commands);
    });
  },
});
