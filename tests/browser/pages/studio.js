// A lit three.js game with a PixiJS HUD, for an artist to bring things to. With `?player` it is the shipped game.
import { createMidplay } from 'midplay';
import { assets } from 'midplay/assets';
import { curves } from 'midplay/curves';
import { entities, positionalSound } from 'midplay/entities';
import { exportGlb } from 'midplay/export';
import { hud } from 'midplay/hud';
import { modLevels } from 'midplay/mods';
import { objects } from 'midplay/objects';
import { world } from 'midplay/world';
import { autoDetectRenderer, Container, Texture } from 'pixi.js';
import * as THREE from 'three';
import { block } from './block.js';

export { studioLevel } from '../../support/studio-level.js';

const flags = new URLSearchParams(location.search);

function paint(fillStyle) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
  Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 4, 4);
  return canvas;
}

export async function startStudio(level) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(640, 360, false);
  renderer.domElement.style.cssText = 'display: block; width: 100vw';
  const pixi = await autoDetectRenderer({
    width: innerWidth,
    height: innerHeight,
    resolution: 0.5,
    backgroundAlpha: 0,
  });
  pixi.canvas.style.cssText = 'position: absolute; top: 0; width: 100vw; pointer-events: none';
  document.body.append(renderer.domElement, pixi.canvas);

  const poster = block('poster', '#808000', [2, 2, 0.2], [-4, 0, -10]);
  const scene = new THREE.Scene().add(poster, block('floor', '#303030', [60, 1, 60], [0, -1, 0]));
  scene.add(new THREE.AmbientLight('#ffffff', Math.PI));
  const camera = new THREE.PerspectiveCamera(50, 16 / 9, 0.5, 500);
  // The level lies in the upper half of the screen, above the drawer.
  camera.position.set(0, 14, 14);
  camera.lookAt(0, 0, 2);

  const building = { props: true, curves: true, hudScenes: true, hudElements: true };
  const midplay = await createMidplay({
    game: 'studio',
    level,
    moddable: flags.has('plain') ? building : { ...building, objects: true, assets: true, levels: true },
    editor: {
      ...{ load: () => import('midplay/editor'), renderer, scene, camera },
      ...(flags.has('player') ? { access: 'player', urlFlag: 'debug' } : { access: 'designer' }),
    },
  });
  const stage = new Container();
  const placed = midplay.use(world({ scene, prefabs: { post: block('post', '#c0c0c0', [0.5, 2, 0.5]) } }));
  midplay.use(curves({ scene }));
  midplay.use(objects({ scene }));
  const ui = midplay.use(hud({ stage, renderer: pixi, textures: { star: Texture.WHITE } }));
  const library = midplay.use(assets({ textures: { moss: new THREE.CanvasTexture(paint('#00ff00')) } }));
  const listener = flags.has('sounds') && new THREE.AudioListener();
  const cast = listener && midplay.use(entities({ scene, types: { sound: positionalSound({ listener, library }) } }));
  await library.ready();

  const kindOf = (name) => midplay.document.kinds.find((kind) => kind.name === name);
  window.game = {
    ...{ midplay, library, placed, ui, cast, poster, renderer, modLevels, exportGlb },
    frame(seconds) {
      midplay.update(seconds);
      renderer.render(scene, midplay.editorCamera ?? camera);
      midplay.renderOverlay();
      pixi.render(stage);
    },
    edit: (name, id, record) => midplay.document.edit('Edit', (tx) => tx.set(kindOf(name), id, [], record)),
    records: (name) =>
      midplay.document.ids(kindOf(name)).map((id) => ({ id, ...midplay.document.get(kindOf(name), id) })),
    /** The height of each thing that is placed. */
    heights: () => placed.instances().map(({ bounds }) => Number((bounds.max.y - bounds.min.y).toFixed(3))),
    screenOf(point) {
      const { x, y } = new THREE.Vector3(...point).project(midplay.editorCamera ?? camera);
      return [((x + 1) / 2) * innerWidth, ((1 - y) / 2) * innerHeight];
    },
  };
}
