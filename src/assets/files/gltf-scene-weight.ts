import { readDracoHeader } from './draco-header';
import { type Gltf, type GltfNode, itemAt, meshoptSpansOf, type Primitive } from './gltf';
import { userDataBytesOf } from './gltf-data-weight';
import type { PackedModel } from './gltf-pack';
import { addWeights, assertWithin, fileLimits, noWeight } from './limits';
import { badContent, damaged, tooLarge } from './refusal';
import type { Weight } from './types';

/** `bytes` are only those that are made anew for each use. */
export interface SceneWeight extends Weight {
  readonly triangles: number;
}

/** three walks its objects by recursion. */
const deepest = 200;
/** After each scene, three goes through every material again. */
const mostScenes = 100;
/** A joint's matrices, in each skinned mesh. */
const jointBytes = 192;

const modes = { triangles: 4, strip: 5, fan: 6 };
const nothing: SceneWeight = { ...noWeight, triangles: 0 };

const add = (a: SceneWeight, b: SceneWeight): SceneWeight => ({
  ...addWeights(a, b),
  triangles: a.triangles + b.triangles,
});

/** What building all of a model's scenes takes, a mesh counting each time it is used, and the main one's triangles. */
export function weighScenes(model: PackedModel, what: string): SceneWeight {
  const { nodes = [], meshes = [], scenes = [], cameras = [], skins = [], scene = 0 } = model.json;
  assertWithin({ ...noWeight, nodes: nodes.length }, fileLimits, what);
  if (scenes.length === 0) throw badContent(`${what} has no scene. Export it again, with the objects selected.`);
  if (scenes.length > mostScenes) throw tooLarge(`${what} has ${scenes.length} scenes, and may have ${mostScenes}.`);
  for (const { joints, inverseBindMatrices } of skins) {
    for (const joint of joints) itemAt(nodes, joint, 'a bone', what);
    if (inverseBindMatrices !== undefined) itemAt(model.json.accessors, inverseBindMatrices, 'a pose', what);
  }

  const meshWeights = meshes.map((mesh) => {
    const bytes = userDataBytesOf(mesh) * mesh.primitives.length;
    return mesh.primitives.map((each) => weighPrimitive(model, each, what)).reduce(add, { ...nothing, bytes });
  });
  const attachments = {
    cameras: cameras.map(userDataBytesOf),
    lights: model.json.extensions?.KHR_lights_punctual?.lights?.map(userDataBytesOf),
  };
  const own = nodes.map((node) => weighNode(model.json, node, { meshes: meshWeights, ...attachments }, what));
  const { branches, placed } = weighBranches(nodes, own, what);

  // A node that has a place already is cloned for a scene, with all that is under it.
  let total = own.reduce(add, { ...nothing, nodes: cameras.length });
  for (const root of scenes.flatMap((each) => each.nodes ?? [])) {
    const branch = itemAt(branches, root, 'an object', what);
    if (placed.has(root)) total = add(total, branch);
    placed.add(root);
  }
  const { nodes: roots = [] } = itemAt(scenes, scene, 'a scene', what);
  return { ...total, triangles: roots.reduce((sum, root) => sum + (branches[root]?.triangles ?? 0), 0) };
}

const countOf = (json: Gltf, accessor: number, what: string): number =>
  itemAt(json.accessors, accessor, 'vertices', what).count;

const greatestCount = (json: Gltf, attributes: Record<string, number>, what: string): number =>
  Object.values(attributes).reduce((most, accessor) => Math.max(most, countOf(json, accessor, what)), 0);

function weighPrimitive(model: PackedModel, primitive: Primitive, what: string): SceneWeight {
  const { json } = model;
  const { attributes, indices, material, targets = [], mode = modes.triangles } = primitive;
  if (material !== undefined) itemAt(json.materials, material, 'a material', what);
  const draco = dracoCountsOf(model, primitive, what);
  const points = [attributes, ...targets].reduce(
    (most, each) => Math.max(most, greatestCount(json, each, what)),
    draco.points,
  );
  const corners = Math.max(indices === undefined ? points : countOf(json, indices, what), draco.faces * 3);
  const isStrip = mode === modes.strip || mode === modes.fan;
  const triangles = isStrip ? Math.max(0, corners - 2) : mode === modes.triangles ? Math.floor(corners / 3) : 0;
  // A closed surface has two triangles for each vertex. More than that can't hide behind a few vertices.
  const drawn = Math.max(points, Math.ceil(triangles / 2), Math.ceil(corners / 6));
  const names = Object.keys(attributes).length + targets.length;
  return {
    bytes: userDataBytesOf(primitive) + names * 8,
    pixels: 0,
    vertices: drawn + points * targets.length,
    nodes: 1,
    triangles,
  };
}

function dracoCountsOf({ json, bin }: PackedModel, primitive: Primitive, what: string) {
  const draco = primitive.extensions?.KHR_draco_mesh_compression;
  if (!draco) return { points: 0, faces: 0 };
  const view = itemAt(json.bufferViews, draco.bufferView, 'a mesh', what);
  const start = view.byteOffset ?? 0;
  // The counts come early, and many meshes may name one view.
  const head = bin?.subarray(start, start + Math.min(view.byteLength, 4096));
  const counts = head && meshoptSpansOf(view).length === 0 ? readDracoHeader(head) : undefined;
  if (!counts) throw damaged(what, 'a mesh that is packed with Draco is garbled');
  return counts;
}

interface Attachments {
  readonly meshes: readonly SceneWeight[];
  readonly cameras: readonly number[];
  readonly lights?: readonly number[];
}

function weighNode(json: Gltf, node: GltfNode, { meshes, cameras, lights }: Attachments, what: string): SceneWeight {
  const light = node.extensions?.KHR_lights_punctual?.light;
  const mesh = node.mesh === undefined ? nothing : itemAt(meshes, node.mesh, 'a mesh', what);
  const joints = node.skin === undefined ? 0 : itemAt(json.skins, node.skin, 'a skeleton', what).joints.length;
  const instancing = node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {};
  const copies = Math.max(1, greatestCount(json, instancing, what));
  const bytes =
    mesh.bytes +
    (userDataBytesOf(node) + joints * jointBytes) * Math.max(1, mesh.nodes) +
    (node.camera === undefined ? 0 : itemAt(cameras, node.camera, 'a camera', what)) +
    (light === undefined ? 0 : itemAt(lights, light, 'a light', what));
  // A mesh of one part is the node itself, and one of several is a group of them.
  const nodes = mesh.nodes * copies + (mesh.nodes === 1 ? 0 : 1);
  return { bytes, pixels: 0, vertices: mesh.vertices * copies, nodes, triangles: mesh.triangles * copies };
}

/** The weight of each node with all that is under it, and which nodes have a parent. */
function weighBranches(nodes: readonly GltfNode[], own: readonly SceneWeight[], what: string) {
  const placed = new Set<number>();
  for (const child of nodes.flatMap((node) => node.children ?? [])) {
    itemAt(nodes, child, 'an object', what);
    if (placed.has(child)) throw damaged(what, 'one of its objects has two parents');
    placed.add(child);
  }
  const branches: SceneWeight[] = [];
  let reached = 0;
  const weigh = (index: number, depth: number): SceneWeight => {
    if (depth > deepest) throw tooLarge(`${what} has objects nested more than ${deepest} deep.`);
    reached++;
    const children = (nodes[index]?.children ?? []).map((child) => weigh(child, depth + 1));
    branches[index] = children.reduce(add, own[index] ?? nothing);
    return branches[index];
  };
  for (const index of nodes.keys()) if (!placed.has(index)) weigh(index, 1);
  if (reached < nodes.length) throw damaged(what, 'one of its objects lies inside itself');
  return { branches, placed };
}
