import * as THREE from 'three';

/** The ways in which a game may draw. Each gives a renderer, and a `draw` that calls `overlay` where a game would. */
export async function createRendering(flags, scene, camera) {
  const way = flags.get('way');
  const renderer =
    way === 'webgpu'
      ? await new (await import('three/webgpu')).WebGPURenderer().init()
      : new THREE.WebGLRenderer({ stencil: true });
  // Few pixels, stretched by CSS, keep software rendering quick.
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(640, 360, false);
  const box = flags.has('offset')
    ? 'margin: 300px 0 900px 90px; width: 1000px; scale: 0.8; transform-origin: 0 0'
    : 'width: 100vw';
  renderer.domElement.style.cssText = `display: block; aspect-ratio: 16 / 9; ${box}`;
  document.body.append(renderer.domElement);
  if (flags.has('offset')) scrollTo(0, 180);

  const plain = (shown, from, overlay) => {
    renderer.render(shown, from);
    overlay();
  };
  if (way === 'composer') return { renderer, draw: await withComposer(renderer, scene, camera) };
  if (way === 'shared' || way === 'stacked') return { renderer, ...(await withPixi(renderer, way, plain)) };
  return { renderer, draw: plain };
}

async function withComposer(renderer, scene, camera) {
  const { EffectComposer } = await import('three/addons/postprocessing/EffectComposer.js');
  const { RenderPass } = await import('three/addons/postprocessing/RenderPass.js');
  const { UnrealBloomPass } = await import('three/addons/postprocessing/UnrealBloomPass.js');
  const { OutputPass } = await import('three/addons/postprocessing/OutputPass.js');
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  scene.fog = new THREE.Fog('#000040', 5, 25);
  const composer = new EffectComposer(renderer);
  const pass = new RenderPass(scene, camera);
  for (const each of [pass, new UnrealBloomPass(new THREE.Vector2(), 1, 0.5, 0.1), new OutputPass()])
    composer.addPass(each);
  return (_, from, overlay) => {
    pass.camera = from;
    composer.render();
    overlay();
  };
}

/** Draws a yellow square at the bottom left, and the overlay last, after PixiJS has had the context. */
async function withPixi(renderer, way, plain) {
  const { Container, Graphics, WebGLRenderer } = await import('pixi.js');
  const pixi = new WebGLRenderer();
  const shared = { context: renderer.getContext(), canvas: renderer.domElement, clearBeforeRender: false };
  await pixi.init({ width: 640, height: 360, ...(way === 'shared' ? shared : { backgroundAlpha: 0 }) });
  if (way === 'stacked') {
    pixi.canvas.style.cssText = 'position: absolute; top: 0; width: 100vw; pointer-events: none';
    document.body.append(pixi.canvas);
  }
  const stage = new Container({ children: [new Graphics().rect(10, 200, 60, 60).fill('#ffff00')] });
  return {
    resize(width, height) {
      renderer.setSize(width, height, false);
      pixi.resize(width, height);
    },
    draw(shown, from, overlay) {
      renderer.resetState();
      plain(shown, from, () => {
        pixi.resetState();
        pixi.render(stage);
        overlay();
      });
    },
  };
}
