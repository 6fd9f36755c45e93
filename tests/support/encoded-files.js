// Files that need real decoders, written by the encoders that artists' tools use.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureBasisu,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { BoxGeometry } from 'three';
import * as ktx from 'three/addons/libs/ktx-parse.module.js';
import { root } from '../../scripts/entries.mjs';
import { bytesOf } from './asset-files.js';

const semantics = {
  position: 'POSITION',
  normal: 'NORMAL',
  uv: 'TEXCOORD_0',
  skinIndex: 'JOINTS_0',
  skinWeight: 'WEIGHTS_0',
};

/** Its foot is at the origin. */
export const block = (x = 1, y = 1, z = 1) => new BoxGeometry(x, y, z).translate(0, y / 2, 0);

/** An uncompressed KTX2 of one colour. */
export function ktx2(color) {
  const levelData = Uint8Array.from({ length: 64 }, (_, at) => [...color, 255][at % 4]);
  const container = { ...ktx.createDefaultContainer(), pixelWidth: 4, pixelHeight: 4, levelCount: 1 };
  const levels = [{ levelData, uncompressedByteLength: levelData.length }];
  return bytesOf(ktx.write({ ...container, vkFormat: ktx.VK_FORMAT_R8G8B8A8_SRGB, levels }));
}

/** A mono WAV of 16 bits and 48 kHz, from samples between -1 and 1. */
export function wav(samples) {
  const words = (...values) => bytesOf(Uint32Array.from(values).buffer);
  const data = bytesOf(Int16Array.from(samples, (sample) => sample * 32767).buffer);
  const format = [bytesOf('WAVEfmt '), words(16, 0x10001, 48_000, 96_000, 0x100002)];
  return bytesOf(
    Buffer.concat([bytesOf('RIFF'), words(36 + data.length), ...format, bytesOf('data'), words(data.length), data]),
  );
}

/**
 * A GLB of a tree of nodes. Each may have a `name`, a three.js `geometry`, a `translation`, a `rotation`, a `scale`,
 * `children`, a `light` as [type, intensity], `isCamera`, and the name of the one `bone` that moves it.
 * `picture` is [bytes, MIME type] for the material, and `packing` is 'draco', 'meshopt' or 'quantized'.
 */
export async function modelGlb(roots, { picture, packing } = {}) {
  const gltf = new Document();
  const buffer = gltf.createBuffer();
  const use = (extension) => gltf.createExtension(extension).setRequired(true);
  const accessorOf = ({ array, itemSize }) =>
    gltf
      .createAccessor('', buffer)
      .setArray(array)
      .setType(itemSize === 1 ? 'SCALAR' : `VEC${itemSize}`);
  // Unlit, so that a pixel of it is its picture's own colour.
  const unlit = use(KHRMaterialsUnlit).createUnlit();
  const material = gltf.createMaterial().setExtension(KHRMaterialsUnlit.EXTENSION_NAME, unlit);
  if (picture) material.setBaseColorTexture(gltf.createTexture().setImage(picture[0]).setMimeType(picture[1]));
  if (picture?.[1] === 'image/ktx2') use(KHRTextureBasisu);
  if (packing === 'draco') use(KHRDracoMeshCompression);
  if (packing === 'meshopt') use(EXTMeshoptCompression);

  const meshes = new Map();
  function meshOf(geometry) {
    if (meshes.has(geometry)) return meshes.get(geometry);
    const primitive = gltf.createPrimitive().setMaterial(material);
    if (geometry.index) primitive.setIndices(accessorOf(geometry.index));
    for (const [name, each] of Object.entries(geometry.attributes))
      primitive.setAttribute(semantics[name], accessorOf(each));
    return meshes.set(geometry, gltf.createMesh().addPrimitive(primitive)).get(geometry);
  }

  /** As glTF-Transform does it: whole numbers about the mesh's middle, and a node that makes up for that. */
  function quantize(node, geometry) {
    use(KHRMeshQuantization);
    geometry.computeBoundingSphere();
    const { center, radius } = geometry.boundingSphere;
    const positions = node.getMesh().listPrimitives()[0].getAttribute('POSITION');
    const whole = (value, at) => Math.round(((value - center.getComponent(at % 3)) / radius) * 32767);
    positions.setArray(Int16Array.from(positions.getArray(), whole)).setNormalized(true);
    node.setScale([radius, radius, radius]);
    node.setTranslation(node.getTranslation().map((at, axis) => at + center.getComponent(axis)));
  }

  const byName = new Map();
  function nodeOf({ name, geometry, children = [], light, isCamera, bone, ...pose }) {
    const { translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = pose;
    const node = gltf.createNode(name).setTranslation(translation).setRotation(rotation).setScale(scale);
    byName.set(name, node);
    if (geometry) node.setMesh(meshOf(geometry));
    if (geometry && packing === 'quantized') quantize(node, geometry);
    if (isCamera) node.setCamera(gltf.createCamera());
    if (bone) node.setSkin(gltf.createSkin().addJoint(byName.get(bone)));
    if (light) {
      const made = gltf.createExtension(KHRLightsPunctual).createLight().setType(light[0]).setIntensity(light[1]);
      node.setExtension(KHRLightsPunctual.EXTENSION_NAME, made);
    }
    for (const child of children) node.addChild(nodeOf(child));
    return node;
  }
  const scene = gltf.createScene();
  for (const root of roots) scene.addChild(nodeOf(root));

  await MeshoptEncoder.ready;
  const encoders = {
    'meshopt.encoder': MeshoptEncoder,
    'draco3d.encoder': packing === 'draco' && (await draco.createEncoderModule()),
  };
  return bytesOf(
    await new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(encoders).writeBinary(gltf),
  );
}

/** A real font, which comes with the browser's driver. Each of its icons is one em wide. */
export function iconFont() {
  const folder = join(root, 'node_modules/playwright-core/lib');
  const file = readdirSync(folder, { recursive: true }).find((path) => /codicon.*\.ttf$/.test(path));
  return bytesOf(readFileSync(join(folder, file)));
}
