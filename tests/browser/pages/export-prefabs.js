// Prefabs that a plain export would get wrong.
import * as THREE from 'three';
import { block, createDrawnLod, createFigure, createInstancedFence, Lamp } from '../../support/awkward-models.js';

const named = (name, object) => Object.assign(object, { name });
const paint = (color) => new THREE.MeshStandardMaterial({ name: color, color });
const box = (material) => new THREE.Mesh(new THREE.BoxGeometry().translate(0, 0.5, 0), material);

/** Red above, and blue below. */
function createCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const context = canvas.getContext('2d');
  for (const [row, fillStyle] of ['#f00', '#00f'].entries())
    Object.assign(context, { fillStyle }).fillRect(0, row, 2, 1);
  return canvas;
}

function createSign(map, colorSpace = THREE.SRGBColorSpace) {
  Object.assign(map, { colorSpace, magFilter: THREE.NearestFilter, needsUpdate: true });
  return new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ map }));
}

/** Squares that fill the view of `colorsOf`. */
async function createSigns() {
  const rows = (...colors) => colors.flatMap((color) => [...color, ...color]);
  const bytes = () => new THREE.DataTexture(new Uint8Array(rows([200, 60, 0, 255], [0, 60, 200, 255])), 2, 2);
  const floats = new Float32Array(rows([0.5, 0.1, 0, 1], [0, 0.1, 0.5, 1]));
  const turned = Object.assign(new THREE.CanvasTexture(createCanvas()), { rotation: Math.PI });
  turned.center.setScalar(0.5);
  const tinted = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ color: '#00ff00' }));
  tinted.geometry.setAttribute('color', new THREE.BufferAttribute(new Float32Array(12), 3));
  const inside = new THREE.MeshBasicMaterial({ color: '#ffff00', side: THREE.BackSide });
  return {
    canvas: createSign(new THREE.CanvasTexture(createCanvas())),
    bitmap: createSign(new THREE.Texture(await createImageBitmap(createCanvas()))),
    bytes: createSign(bytes()),
    flippedBytes: createSign(Object.assign(bytes(), { flipY: true })),
    linearBytes: createSign(bytes(), THREE.NoColorSpace),
    floats: createSign(new THREE.DataTexture(floats, 2, 2, THREE.RGBAFormat, THREE.FloatType), THREE.NoColorSpace),
    turned: createSign(turned),
    unusedColors: tinted,
    backSide: new THREE.Mesh(new THREE.PlaneGeometry(2, 2).rotateY(Math.PI), inside),
  };
}

function createOddities() {
  const bare = box(new THREE.MeshPhongMaterial({ map: new THREE.CanvasTexture(createCanvas()) }));
  bare.geometry.deleteAttribute('uv').attributes.normal.array.fill(0);
  const glowing = new THREE.MeshPhysicalMaterial({
    color: new THREE.Color(3, 0, 0),
    emissive: new THREE.Color(0, 4, 0),
  });
  glowing.userData.owner = glowing;
  const broken = box(paint('white'));
  broken.geometry.attributes.position.setX(0, Number.NaN);
  const mapped = (map) => box(new THREE.MeshStandardMaterial({ map }));
  const spot = new THREE.SpotLight();
  return {
    bare,
    glowing: box(glowing),
    broken: new THREE.Group().add(box(paint('white')), Object.assign(broken, { frustumCulled: false })),
    shaded: box(new THREE.ShaderMaterial()),
    toon: box(new THREE.MeshToonMaterial({ wireframe: true })),
    packed: mapped(new THREE.CompressedTexture([], 4, 4, THREE.RGBA_S3TC_DXT1_Format)),
    unloaded: mapped(new THREE.Texture()),
    screen: mapped(new THREE.WebGLRenderTarget(4, 4).texture),
    wire: new THREE.LineSegments(new THREE.EdgesGeometry(new THREE.BoxGeometry())),
    dust: new THREE.Points(new THREE.BoxGeometry()),
    flare: new THREE.Group().add(new THREE.Sprite(), new THREE.HemisphereLight(), spot, spot.target),
    nothing: new THREE.Mesh(),
  };
}

export async function createPrefabs() {
  const die = box([paint('red'), paint('blue'), paint('red'), Object.assign(paint('black'), { visible: false })]);
  die.geometry = die.geometry.toNonIndexed();
  const cart = new THREE.Group().add(named('bed', block(2, 0.2, 1, 0, 1)), named('wheel', block(0.2, 1, 1, 1, 0.5)));
  cart.add(Object.assign(block(50, 50, 50), { visible: false }), named('solid:', block(3, 3, 3)));
  cart.scale.set(1, 2, 0.5);
  const signs = await createSigns();
  const oddities = createOddities();
  const prefabs = {
    ...{ crate: box(paint('tan')), die, cart, figure: createFigure(), fence: createInstancedFence() },
    ...{ tower: createDrawnLod(100), lamp: new Lamp({ color: '#ff8800' }), ...signs, ...oddities },
    pebble: { object: block(0.5, 0.5, 0.5), drawDistance: 1 },
  };
  return { prefabs, signs: Object.keys(signs), oddities: Object.keys(oddities) };
}
