import type { Standing } from 'midplay/world';
import { Matrix4 } from 'three';
import type { Thing } from './gather';
import type { Content, Library } from './gltf/library';
import type { GltfNode, NodeList } from './gltf/node-list';
import { isSheared } from './gltf/transform';
import { describeMissing, type Template, type Templates } from './templates';

export interface WriteNeeds {
  readonly nodes: NodeList;
  readonly library: Library;
  readonly templates: Templates;
  readonly isInstancing: boolean;
  nameOfPrefab(id: string): string;
  leaveOut(sentence: string): void;
}

/** A node, and what takes the world to its space. */
interface Holder {
  readonly node: GltfNode | undefined;
  readonly fromWorld: Matrix4;
}

/** A handful of nodes cost little, and keep their names. */
const fewestInstanced = 8;

/** Gives each thing a node, with those of all that it shows and holds. */
export function writeThings(tops: readonly Thing[], needs: WriteNeeds): void {
  const { nodes, library, templates, isInstancing, nameOfPrefab, leaveOut } = needs;
  const world: Holder = { node: undefined, fromWorld: new Matrix4() };
  const local = new Matrix4();
  const add = ({ node, fromWorld }: Holder, name: string, matrix: Matrix4 | undefined) =>
    nodes.add(node, name, matrix && local.multiplyMatrices(fromWorld, matrix));

  function stamp(node: GltfNode, { name, content, children }: Template): void {
    // A node has room for one mesh, and an entity may show a prefab and a light.
    if (content) nodes.fill(node.mesh === undefined && !node.extensions ? node : nodes.add(node, name), content);
    for (const child of children) stamp(nodes.add(node, child.name, child.matrix), child);
  }

  function stampPrefab(node: GltfNode, { prefab, model }: Standing): void {
    if (model.id !== '') stamp(node, templates.ofModel(model));
    else
      leaveOut(
        prefab
          ? describeMissing(nameOfPrefab(prefab))
          : `The prefab of "${node.name}" is missing, so its node is empty.`,
      );
  }

  function writeInstanced(holder: Holder, instances: readonly Standing[]): void {
    const uses = new Map<Content, { readonly name: string; readonly matrices: Matrix4[] }>();
    function collect({ name, content, children }: Template, matrix: Matrix4): void {
      if (content && !uses.get(content)?.matrices.push(matrix)) uses.set(content, { name, matrices: [matrix] });
      for (const child of children) collect(child, matrix.clone().multiply(child.matrix));
    }
    for (const { model, matrix } of instances)
      collect(templates.ofModel(model), holder.fromWorld.clone().multiply(matrix));

    for (const [content, { name, matrices }] of uses) {
      // The extension can't hold a shear, and three.js draws a mirrored instance inside out.
      const plain = new Set(matrices.filter((matrix) => matrix.determinant() > 0 && !isSheared(matrix)));
      const batch = plain.size >= fewestInstanced ? library.addBatch(content, [...plain]) : undefined;
      if (batch) nodes.fill(nodes.add(holder.node, name), batch);
      for (const matrix of matrices) {
        if (!batch || !plain.has(matrix)) nodes.fill(nodes.add(holder.node, name, matrix), content);
      }
    }
  }

  function writeInstances(holder: Holder, instances: readonly Standing[]): void {
    const isBatched = isInstancing && instances.length >= fewestInstanced;
    if (isBatched)
      writeInstanced(
        holder,
        instances.filter(({ model }) => model.id !== ''),
      );
    for (const instance of instances) {
      if (isBatched && instance.model.id !== '') continue;
      stampPrefab(add(holder, nameOfPrefab(instance.prefab), instance.matrix), instance);
    }
  }

  function write({ source, name, matrix: pose, instances, own, children }: Thing, above: Holder): void {
    // A prop is its one instance, while a rule holds its own however few they are.
    const only = instances.length === 1 && source.part === undefined ? instances[0] : undefined;
    const matrix = only?.matrix ?? pose;
    if (matrix && !matrix.elements.every(Number.isFinite)) {
      leaveOut(`"${name}" stands nowhere: its transform isn’t made of numbers.`);
      return;
    }
    const node = add(above, name, matrix);
    node.extras = { kind: source.kind.name, id: source.id, part: source.part, prefab: only?.prefab, ...own?.extras };
    if (only) stampPrefab(node, only);
    if (own?.model) stamp(node, templates.ofModel(own.model));
    if (own?.object) stamp(node, templates.ofObject(own.object, name));
    if (own?.leftOut) leaveOut(own.leftOut);
    if (children.length === 0 && (only || instances.length === 0)) return;

    // Nothing can be given relative to a node that is squashed flat.
    const isFlat = matrix?.determinant() === 0;
    const holder = isFlat ? world : { node, fromWorld: matrix?.clone().invert() ?? above.fromWorld };
    if (!only) writeInstances(holder, instances);
    for (const child of children) write(child, holder);
  }

  for (const thing of tops) write(thing, world);
}
