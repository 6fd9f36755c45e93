import { borrowRenderer, drawnBounds, isLight, isLod, matrixIn, readPixels, readPixelsNow } from 'midplay/scene';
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

export interface CaptureOptions<Renderer = WebGLRenderer> {
  /** A WebGLRenderer or a WebGPURenderer. */
  readonly renderer: Renderer;
  readonly scene: Scene;
  /** Least x, least z, greatest x, greatest z. By default, those of all that is visible. */
  readonly bounds?: MapBounds;
  /** What to leave out, such as the sky and the player. */
  readonly hide?: readonly Object3D[];
  /** The picture's longer side in pixels: 512 unless given. */
  readonly size?: number;
}

export interface MinimapCapture {
  /** Takes the picture again, as after the level has been edited. Under WebGPURenderer it shows a moment later. */
  refresh(): void;
  dispose(): void;
}

interface Shot {
  readonly bounds: MapBounds;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array | Promise<Uint8Array>;
}

/** The two are alike in all that is asked of them here. */
const isRenderer = (renderer: object): renderer is WebGLRenderer => 'setRenderTarget' in renderer;

/** Makes a minimap's background from the scene as seen from above, with −z at the top and without fog. */
export function captureMinimap(minimap: Minimap, options: CaptureOptions<object>): MinimapCapture {
  let own: Minimap['background'];
  /** A picture that arrives after a newer one was asked for, or after disposal, is dropped. */
  let latest: Shot | undefined;
  function show(next: Minimap['background']) {
    if (next || minimap.background === own) minimap.background = next;
    own?.texture.destroy(true);
    own = next;
  }
  function refresh() {
    const shot = withMapLook(options, () => shoot(options));
    latest = shot;
    if (!shot) show(undefined);
    else if (shot.pixels instanceof Uint8Array) show(backgroundOf(shot, shot.pixels));
    else shot.pixels.then((pixels) => shot === latest && show(backgroundOf(shot, pixels)), reportError);
  }
  function dispose() {
    latest = undefined;
    show(undefined);
  }
  refresh();
  return { refresh, dispose };
}

function withMapLook<Result>({ scene, hide = [] }: CaptureOptions<object>, draw: () => Result): Result {
  const { fog } = scene;
  const putBack = rememberWhatRenderingChanges(scene, hide);
  scene.fog = null;
  for (const object of hide) object.visible = false;
  try {
    return draw();
  } finally {
    scene.fog = fog;
    putBack();
  }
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

function shoot({ renderer, scene, bounds: given, size = 512 }: CaptureOptions<object>): Shot | undefined {
  if (!isRenderer(renderer)) throw new TypeError('`captureMinimap` needs a WebGLRenderer or a WebGPURenderer.');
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
  try {
    const pixels = borrowRenderer(renderer, () => {
      renderer.setRenderTarget(target);
      renderer.clear();
      renderer.render(scene, camera);
      return 'backend' in renderer ? readPixels(renderer, target) : readPixelsNow(renderer, target);
    });
    return { bounds, width, height, pixels };
  } finally {
    // Reading has been asked for by now, so the target isn't needed for it.
    target.dispose();
  }
}

function backgroundOf({ bounds, width, height }: Shot, resource: Uint8Array): Minimap['background'] {
  const source = new BufferImageSource({
    resource,
    width,
    height,
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
  });
  return { texture: new Texture({ source }), bounds };
}
