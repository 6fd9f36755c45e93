import type { Object3D } from 'three';
import { fieldOf } from '../../document/json';
import { MidplayError } from '../../document/problem';
import { messageOf } from '../../plumbing/errors';
import { withoutPictures } from '../files/glb';
import type { CheckedFile } from '../files/types';

/** A `GLTFLoader`, of whichever version of three.js the game has. */
export interface ModelLoader {
  readonly dracoLoader?: unknown;
  readonly ktx2Loader?: unknown;
  readonly meshoptDecoder?: unknown;
  parseAsync(
    data: ArrayBuffer,
    path: string,
  ): Promise<{
    readonly scene: Object3D | undefined;
    readonly parser: { getDependencies(type: 'texture'): Promise<readonly unknown[]> };
  }>;
}

const compressions = {
  draco: { name: 'Draco', field: 'dracoLoader', setter: 'setDRACOLoader' },
  ktx2: { name: 'KTX2', field: 'ktx2Loader', setter: 'setKTX2Loader' },
  meshopt: { name: 'Meshopt', field: 'meshoptDecoder', setter: 'setMeshoptDecoder' },
} as const;

/** Meshopt's decoder is small and needs no files of its own, so ours has it. */
async function ownLoader({ needs }: CheckedFile): Promise<ModelLoader> {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  const loader = new GLTFLoader();
  if (!needs.includes('meshopt')) return loader;
  return loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
}

/** DRACOLoader rejects with its worker's message, which holds the reason. */
const reasonOf = (error: unknown) => messageOf(fieldOf(error, 'error') ?? error);

/** The scene of a GLB. */
export async function parseGltf(file: CheckedFile, name: string, ofGame: ModelLoader | undefined): Promise<Object3D> {
  const lacking = (loader: ModelLoader) =>
    file.needs.map((need) => compressions[need]).find(({ field }) => !loader[field]);
  const needsOnlyMeshopt = file.needs.every((need) => need === 'meshopt');
  const loader = ofGame && !(lacking(ofGame) && needsOnlyMeshopt) ? ofGame : await ownLoader(file);
  const missing = lacking(loader);
  if (missing) {
    const message =
      `${name} is compressed with ${missing.name}, and the game has no decoder for that. Export it without, ` +
      `or have the game pass assets({ loader }) a GLTFLoader on which it has called ${missing.setter}.`;
    throw new MidplayError({ code: 'requirement', message });
  }

  const bytes = 'createImageBitmap' in globalThis ? file.bytes : withoutPictures(file.bytes);
  const refuse = (cause: string): never => {
    const [decoder] = file.needs.filter((need) => need !== 'meshopt');
    // Those two fetch files of their own, and fail in the same way without them.
    const otherwise = decoder ? ` Or the game’s ${compressions[decoder].name} decoder isn’t set up.` : '';
    throw new MidplayError({ code: 'content', message: `${name} is damaged: ${cause}.${otherwise}` });
  };
  const refuseWith = (error: unknown) => refuse(`three.js says “${reasonOf(error)}”`);
  const { scene, parser } = await loader.parseAsync(bytes.slice().buffer, '').catch(refuseWith);
  // The loader only logs a picture that it can't decode, and leaves its material bare.
  const textures = await parser.getDependencies('texture').catch(refuseWith);
  if (textures.includes(null)) refuse('a picture in it can’t be decoded');
  if (!scene) throw new MidplayError({ code: 'content', message: `${name} has no scene. Export it again.` });
  return scene;
}
