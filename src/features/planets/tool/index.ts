import { newId } from 'midplay';
import { type Command, defineTool, stepped } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { icons } from 'midplay/editor/widgets';
import { gradientKind } from 'midplay/gradients';
import { gradientUsesInCode } from 'midplay/gradients/tool';
import { noiseKind } from 'midplay/noise';
import { graphUsesInCode } from 'midplay/noise/tool';
import { uniqueName } from 'midplay/schema';
import { planetKind } from '../kind';
import { planetsLink } from '../link';
import { createBody } from './body';
import { findClearSky } from './clear-sky';
import { Coverage } from './coverage';
import { addExports } from './exports';
import { addSettings, randomSeed } from './settings';
import type { Opened } from './state';
import { earthLike, moon, ringedGiant, type Template } from './templates';

const ringed = 'M8 3.8a4.2 4.2 0 1 0 .01 0M3.9 8.7C.2 11.6.6 13.6 8.9 9.9s7.3-6.2 2.4-4.5';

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

    const coverage = new Coverage(sky, tool);
    const listExports = addExports(tool, sky);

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
    const body = createBody(tool, sky, ({ use, time }) =>
      Object.assign(opened, { use, time, clicks: opened.clicks + 1 }),
    );
    viewport.add(planetKind, body);
    tool.hint(
      () => sky.views.size > 0 && !opened.use && 'Click an ocean, land, a band or a ring to open its gradient.',
    );

    const adding = (name: string, label: string, template: Template, reach: number): Command => ({
      name: `planets.add${name}`,
      label,
      icon: icons.add,
      hint: 'Add it in the clear sky ahead, with gradients of its own',
      disabled: () =>
        tool.cannotAdd(planetKind) ??
        tool.cannotAdd(gradientKind) ??
        (template !== ringedGiant && tool.cannotAdd(noiseKind)),
      run() {
        const id = newId();
        const item = { kind: planetKind, id };
        const names = document.ids(planetKind).map((each) => document.get(planetKind, each)?.name);
        const name = uniqueName(template === moon ? 'Moon' : `Planet ${names.length + 1}`, new Set(names));
        const { bounds, lookAlong, ...place } = findClearSky(viewport, sky, reach);
        const isMade = tool.edit('Add planet', (tx) =>
          tx.add(planetKind, id, { ...template(tx, name), ...place, name, fog: false, seed: randomSeed() }),
        );
        if (isMade) selection.set([item]);
        if (isMade && lookAlong) viewport.frame(bounds, lookAlong);
      },
    });

    const commands = [
      adding('EarthLike', 'Earth-like', earthLike, 1.1),
      adding('GasGiant', 'Gas giant', ringedGiant, 2.2),
      adding('Moon', 'Moon', moon, 1.1),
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
        (inner, ids) => {
          addSettings({ tool, sky, opened, coverage }, inner, ids);
          listExports(inner, ids);
        },
      ),
    );
    tool.panel((panel) => {
      panel.note('Look at the sky where a planet should be, and add it. The wheel takes you down to its ground.');
      panel.actions(...commands);
    });
  },
});
