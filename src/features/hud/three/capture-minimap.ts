import { borrowRenderer, drawnBounds, isLight, isLod, matrixIn } from 'midplay/scene';
import { BufferImageSource, Texture } from 'pixi.js';
import {
  type LightShadow,
  type Object3D,
  OrthographicCamera,
  type Scene,
  SRGBColorSpace,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { MapBounds } from '../kind';
import type { Minimap } from '../state/markers';

export interface CaptureOptions {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  /** Least x, least z, greatest x, greatest z. By default, those of all that is visible. */
  readonly bounds?: MapBounds;
  /** What to leave out, such as the sky and the player. */
  readonly hide?: readonly Object3D[];
  /** The picture's longer side in pixels: 512 unless given. */
  readonly size?: number;
}

export interface MinimapCapture {
  /** Takes the picture again, as after the level has been edited. */
  refresh(): void;
  dispose(): void;
}

/** Makes a minimap's background from the scene as seen from above, with −z at the top and without fog. */
export function captureMinimap(minimap: Minimap, options: CaptureOptions): MinimapCapture {
  let own: Minimap['background'];
  function dispose() {
    if (minimap.background === own) minimap.background = undefined;
    own?.texture.destroy(true);
    own = undefined;
  }
  function refresh() {
    const { scene, hide = [] } = options;
    const { fog } = scene;
    const putBack = rememberWhatRenderingChanges(scene, hide);
    scene.fog = null;
    for (const object of hide) object.visible = false;
    try {
      const next = renderMap(options);
      dispose();
      minimap.background = own = next;
    } finally {
      scene.fog = fog;
      putBack();
    }
  }
  refresh();
  return { refresh, dispose };
}

/** A render chooses each LOD's level, and uses up a light's request for its shadow. Returns what undoes that. */
function rememberWhatRenderingChanges(scene: Scene, hide: readonly Object3D[]): () => void {
  const switched = [...hide];
  const owed: LightShadow[] = [];
  scene.traverse((node) => {
    if (isLod(node)) switched.push(...node.children);
    if (isLight(node) && node.shadow?.needsUpdate) owed.push(node.shadow);
  });
  const shown = new Map(switched.map((node) => [node, node.visible]));
  return () => {
    for (const [node, visible] of shown) node.visible = visible;
    for (const shadow of owed) shadow.needsUpdate = true;
  };
}

function renderMap({ renderer, scene, bounds: given, size = 512 }: CaptureOptions): Minimap['background'] {
  const { min, max } = drawnBounds(scene).applyMatrix4(matrixIn(scene));
  const bounds = given ?? [min.x, min.z, max.x, max.z];
  const [west, north, east, south] = bounds;
  if (!(west < east && north < south && min.y <= max.y)) return undefined;
  const pixelsPerUnit = size / Math.max(east - west, south - north);
  const width = Math.max(Math.round((east - west) * pixelsPerUnit), 1);
  const height = Math.max(Math.round((south - north) * pixelsPerUnit), 1);

  // Looking straight down, the camera's up is −z.
  const camera = new OrthographicCamera(west, east, -north, -south, 0, max.y - min.y + 2);
  // So that nothing is left out for being far below.
  camera.userData.midplayMap = true;
  camera.position.y = max.y + 1;
  camera.rotation.x = -Math.PI / 2;
  const target = new WebGLRenderTarget(width, height, { colorSpace: SRGBColorSpace, samples: 4 });
  const rows = new Uint8Array(width * height * 4);
  try {
    borrowRenderer(renderer, () => {
      renderer.setRenderTarget(target);
      renderer.clear();
      renderer.render(scene, camera);
      renderer.readRenderTargetPixels(target, 0, 0, width, height, rows);
    });
  } finally {
    target.dispose();
  }

  // WebGL reads from the bottom row up.
  const resource = new Uint8Array(rows.length);
  for (let row = 0; row < height; row++) {
    resource.set(rows.subarray(row * width * 4, (row + 1) * width * 4), (height - 1 - row) * width * 4);
  }
  const source = new BufferImageSource({
    resource,
    width,
    height,
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
  });
  return { texture: new Texture({ source }), bounds };
}
