// One gradient across a three.js canvas and a PixiJS one, each 512 pixels wide, over white.
import { createMidplay } from 'midplay';
import { gradientKind, gradients } from 'midplay/gradients';
import { gradientFill } from 'midplay/gradients/pixi';
import { gradientTexture } from 'midplay/gradients/three';
import { autoDetectRenderer, Graphics, VERSION } from 'pixi.js';
import * as THREE from 'three';

const [width, height] = [512, 100];
const renderer = new THREE.WebGLRenderer();
renderer.setSize(width, height);
renderer.setClearColor('#ffffff');
const pixi = await autoDetectRenderer({ width, height, background: '#ffffff' });
for (const [index, canvas] of [renderer.domElement, pixi.canvas].entries()) {
  Object.assign(canvas.style, { position: 'absolute', left: 0, top: `${300 + index * height}px` });
  document.body.append(canvas);
}

const hasAssets = location.search === '?assets';
const flat = (name, color) => ({ name, keys: [0, 1].map((time) => ({ time, color })) });
const midplay = await createMidplay({
  game: 'strips',
  level: {
    ...{ format: 'midplay', version: 1, game: 'strips' },
    records: { gradients: { sea: flat('Sea', '#808080'), fire: flat('Fire', '#ff0000') } },
  },
  editor: {
    async load() {
      const parts = [import('midplay/editor/shell'), import('midplay/values/tool'), import('midplay/gradients/tool')];
      const [{ createEditor }, { valuesTool }, { gradientsTool }] = await Promise.all(parts);
      const first = hasAssets ? [(await import('midplay/assets/tool')).assetsTool] : [];
      return { default: createEditor([...first, valuesTool, gradientsTool]) };
    },
    access: 'designer',
    canvas: renderer.domElement,
  },
});
const colors = midplay.use(gradients());
if (hasAssets) midplay.use((await import('midplay/assets')).assets());
const boat = { wake: 'sea' };
midplay.tune('boat', boat, { wake: { gradient: true } });

const material = new THREE.MeshBasicMaterial({ map: gradientTexture(colors, 'sea'), transparent: true });
const strip = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material);
const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);
const fill = gradientFill(colors, 'sea', location.search === '?length' ? { length: width } : {});
const shape = new Graphics().rect(0, 0, width, height / 4).fill(fill);
shape.rect(0, height / 4, width, (height * 3) / 4).fill(fill);

window.game = {
  ...{ midplay, gradientKind, boat },
  versions: { three: THREE.REVISION, pixi: VERSION },
  frame(seconds) {
    midplay.update(seconds);
    renderer.render(strip, camera);
    pixi.render(shape);
  },
};
