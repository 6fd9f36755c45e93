// A game with a tool of its own, which calls on what the built-in tools do.
import { createLink, createMidplay, defineFeature, defineKind } from 'midplay';
import { createEditor, defineTool } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { createRow } from 'midplay/editor/widgets';
import * as THREE from 'three';
import * as v from 'valibot';

const bellKind = defineKind({ name: 'bells', schema: v.object({ name: v.string() }) });
const bellsLink = createLink();
const bells = defineFeature('bells', (context) => {
  bellsLink.share(context, { rung: ['noon'] });
  context.watch(bellKind, () => {
    const isCracked = context.document.get(bellKind, 'cracked') !== undefined;
    context.report('cracked', isCracked ? { message: 'Cracked.', code: 'cracked' } : undefined);
  });
  return {};
});

const given = { levels: [] };
const bellTool = defineTool({
  name: 'bells',
  label: 'Bells',
  feature: bellsLink,
  kinds: [bellKind],
  start(tool, { rung }) {
    const viewport = useViewport(tool);
    Object.assign(given, { tool, viewport });
    viewport.draw((pen) => Object.assign(given, { pen }));
    tool.on('level', ({ id }) => given.levels.push(id));
    tool.uses(bellKind, (id, level) => {
      given.level = level;
      return rung.includes(id) ? [{ label: 'The clock' }] : [];
    });
    tool.lostEdits((problems) =>
      problems
        .filter(({ code }) => code === 'cracked')
        .map((problem) => ({
          message: 'A bell has cracked.',
          replaces: [problem],
          recipients: () => [],
          drop: () => tool.edit('Drop bell', (tx) => tx.remove(bellKind, 'cracked')),
        })),
    );
    tool.panel((panel) => {
      given.panel = panel;
      const listChoices = (menu) => menu.actions({ label: 'Never mind', run: tool.closeMenu });
      const more = tool.button({ label: 'More', run: () => tool.openMenu(more.element, 'Choices', listChoices) });
      panel.custom(createRow('actions', [more]));
      panel.usedBy({ kind: bellKind, id: 'noon' });
    });
  },
});

const renderer = new THREE.WebGLRenderer();
renderer.setPixelRatio(0.05);
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const level = { format: 'midplay', version: 1, game: 'bells' };
const midplay = await createMidplay({
  game: 'bells',
  storage: 'memory',
  level: { ...level, records: { bells: { noon: { name: 'Noon' }, cracked: { name: 'Cracked' } } } },
  editor: {
    load: async () => ({ default: createEditor([bellTool]) }),
    access: 'designer',
    renderer,
    scene: new THREE.Scene(),
    camera: new THREE.PerspectiveCamera(),
  },
});
const api = midplay.use(bells());
await midplay.open();

function frame(seconds) {
  midplay.update(seconds);
  midplay.renderOverlay();
}

window.game = { midplay, api, given, level, frame };
