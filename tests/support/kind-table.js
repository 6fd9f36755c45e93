import { expect } from 'vitest';
import { tiles } from './every-kind.js';

const onScreen = 'It is laid out on the screen, not placed in the world, so it is chosen in its own tool.';
const hasNoPlace = 'It has no place in the world, so it is chosen in its own tool’s list.';
const isTheGames = 'The game’s code says which values there are, so they are never selected, copied or deleted.';

const keepsOwnCard = ({ hudElements }) => {
  const [card, close] = ['panel', 'button'].map((type) => hudElements.find((element) => element.type === type));
  expect([close.parent, close.actions[0].element]).toEqual([card.id, card.id]);
};

/**
 * Every kind, by name, with what the suite needs to try it on `world`:
 *
 * - `tool`, `id` and `row`: where its record is listed, perhaps `under` another row, and `at`, a point of the world where a click finds it.
 * - `isSearchedFor`: its row is in a second section of its tool's, which starts folded.
 * - `records`: what joins `world` for it alone, since it would change what the others stand on.
 * - `alsoIn`: another tool that edits it, and so stays open when it is clicked.
 * - `field`: the label of a control, what to type in it, and the path in the record that this changes.
 * - `copy`, `paste` and `remove`: how many records of each kind a duplicate adds, a paste into an empty level adds,
 *   and Delete takes. Each is one of its own kind unless given.
 * - `links`: checks the references of what was added.
 * - `isOnStage`: it needs the 2D viewport, so tests/browser/stage.test.js tries it, and `at` is on the screen.
 * - `cannot`: by behaviour, why it doesn't apply. The suite then checks what happens instead.
 */
export const kindTable = {
  props: { tool: 'Props', alsoIn: 'Curves', id: 'oak', at: [-4, 2, 10], field: ['Position y', 1, 'position'] },
  groups: {
    ...{ tool: 'Props', alsoIn: 'Curves', id: 'grove', at: [24, 2, 0], field: ['Position y', 1, 'position'] },
    ...Object.fromEntries(['copy', 'paste', 'remove'].map((key) => [key, { groups: 1, props: 1 }])),
    links: ({ groups: [copy], props }) =>
      expect(props).toContainEqual(
        expect.objectContaining({ position: [1, 0, 0], parent: { kind: 'groups', id: copy.id } }),
      ),
  },
  prefabs: {
    ...{ tool: 'Props', id: 'copse', under: /^Prefabs/, row: 'Copse', field: ['Name', 'Thicket', 'name'] },
    paste: { prefabs: 2 },
    cannot: { select: hasNoPlace },
  },
  assets: {
    ...{ tool: 'Assets', id: 'barrel', row: 'Barrel', field: ['Scale', 2, 'scale'] },
    links: ({ assets: [{ file }] }) => expect(file).toBe('barrel.glb'),
    cannot: { select: hasNoPlace },
  },
  entities: {
    ...{ tool: 'Entities', id: 'gate', at: [0, 1.5, 20], field: ['Position y', 1, 'position'] },
    copy: { entities: 2 },
    paste: { entities: 2, gradients: 1 },
    remove: { entities: 2, gradients: 1 },
    links({ entities }) {
      const [{ id }, lever] = ['gate', 'lever'].map((type) => entities.find((entity) => entity.type === type));
      expect(lever).toMatchObject({ parent: { id }, fields: { opens: id }, wires: { w: { target: id } } });
    },
  },
  curves: {
    ...{ tool: 'Curves', id: 'wood', row: 'Wood', at: [-13.3, 0.5, -4], field: ['Spacing', 3, 'rules'] },
    links: ({ curves: [copy] }) => expect(copy.rules.trees.keepClear[0].curve).toBe(copy.id),
  },
  scatters: {
    ...{ tool: 'Curves', id: 'heath', at: [26, 4, 16], field: ['Prop scale', 2, 'rule'] },
    links: ({ scatters: [{ paint }] }) => expect(Object.keys(paint)).toEqual(['0,0']),
  },
  rooms: {
    ...{ tool: 'Rooms', id: 'hall', at: [-16, 0, 8], field: ['Name', 'Vault', 'name'] },
    /** A copy by itself comes as a ghost, which a click here puts down. */
    putDownAt: [0, 0, -14],
  },
  objects: {
    ...{ tool: 'Objects', id: '/statue', row: 'statue', at: [12, 3, 8], field: ['Position y', 1, 'position'] },
    cannot: { remove: 'The game makes the object, so its record stays and marks it as deleted.' },
  },
  stageObjects: {
    ...{ tool: 'Stage', id: '/menu/logo', row: 'logo', at: [680, 160], field: ['Offset y', 30, 'offset'] },
    isOnStage: true,
  },
  planets: {
    ...{ tool: 'Planets', id: 'terra', row: 'Terra', at: [12, 3, -12], field: ['Radius', 4, 'radius'] },
    paste: { planets: 1, gradients: 2, noise: 1 },
    remove: { planets: 1, gradients: 2, noise: 1 },
    links: ({ planets: [{ terrain }] }) => expect(terrain).toMatchObject({ noise: 'hills', ocean: 'sea' }),
  },
  terrains: {
    ...{ tool: 'Terrain', id: 'vale', row: 'Vale', field: ['Height', 0.2, 'height'] },
    records: {
      terrains: {
        vale: { name: 'Vale', size: 128, height: 0.1, graph: 'dunes', heightGradient: 'dusk', sculpt: tiles },
      },
    },
    paste: { terrains: 1, gradients: 1, noise: 1 },
    remove: { terrains: 1, gradients: 1, noise: 1 },
    links: ({ terrains: [copy] }) =>
      expect(copy).toMatchObject({ graph: 'dunes', heightGradient: 'dusk', sculpt: tiles }),
    cannot: { select: 'A click on the ground ends a selection, so it is chosen in its own tool or in the outliner.' },
  },
  spawns: { tool: 'Spawn points', id: 'nest', row: 'Nest', at: [3, 0, 0], field: ['Count', 9, 'count'] },
  gradients: {
    ...{ tool: 'Gradients', id: 'dusk', row: 'Dusk', field: ['Name', 'Dawn', 'name'] },
    cannot: { select: hasNoPlace },
  },
  noise: {
    ...{ tool: 'Noise', id: 'dunes', row: 'Dunes', field: ['Frequency', 3, 'nodes'] },
    /** Its fields are its nodes'. */
    part: '.noise-card',
    cannot: { select: hasNoPlace },
  },
  hudScenes: {
    ...{ tool: 'HUD', id: 'menu', row: 'Menu', field: ['Least scale', 0.8, 'minScale'] },
    ...Object.fromEntries(['copy', 'paste', 'remove'].map((key) => [key, { hudScenes: 1, hudElements: 2 }])),
    links(copies) {
      keepsOwnCard(copies);
      for (const { scene } of copies.hudElements) expect(scene).toBe(copies.hudScenes[0].id);
    },
    cannot: { select: onScreen },
  },
  hudElements: {
    ...{ tool: 'HUD', id: 'card', row: 'Card', field: ['Opacity', 0.5, 'opacity'] },
    ...Object.fromEntries(['copy', 'paste', 'remove'].map((key) => [key, { hudElements: 2 }])),
    under: 'Menu',
    away: { hudScenes: { map: { name: 'Map' } } },
    links: keepsOwnCard,
    cannot: { select: onScreen },
  },
  hudStyles: {
    ...{ tool: 'HUD', id: 'title', row: 'Title', isSearchedFor: true, field: ['Font size', 50, 'font'] },
    cannot: { select: hasNoPlace },
  },
  values: {
    ...{ tool: 'Values', id: 'player', field: ['Speed', 9, 'speed'] },
    cannot: Object.fromEntries(['select', 'copy', 'paste', 'mix', 'remove'].map((key) => [key, isTheGames])),
    isUnlisted: true,
  },
};
