import type { Document } from 'midplay';
import {
  type Drawable,
  type ExportedModel,
  isDrawn,
  isInstanced,
  isLight,
  isLod,
  isSkinned,
  localMatrix,
  shapesOf,
  writtenName,
} from 'midplay/scene';
import { prefabKind } from 'midplay/world';
import { Matrix4, type Object3D } from 'three';
import type { Content, Library } from './gltf/library';
import { aimOf } from './gltf/plain-light';
import { isIdentity } from './gltf/transform';

/** The nodes that each use of a prefab or an object gets. */
export interface Template {
  readonly name: string;
  /** In the node above. */
  readonly matrix: Matrix4;
  readonly content?: Content;
  readonly children: readonly Template[];
}

export interface TemplatesNeeds {
  readonly document: Document;
  readonly library: Library;
  nameOfPrefab(id: string): string;
  leaveOut(sentence: string): void;
}

export const describeMissing = (name: string): string => `The prefab "${name}" is missing, so its nodes are empty.`;

/** An LOD's `visible`s say only where the last camera was, so its finest level is taken. */
function shownChildren(node: Object3D): Object3D[] {
  const levels = isLod(node) && node.autoUpdate ? node.levels.map(({ object }) => object) : [];
  const isShown = (child: Object3D) => (levels.includes(child) ? child === levels[0] : child.visible);
  // What Midplay has put inside an object is exported for its own records.
  return node.children.filter((child) => isShown(child) && child.userData.midplay !== true);
}

/** Leaves out a node that shows nothing, and one that only holds another, such as a bone. */
function nodeOf(name: string, matrix: Matrix4, children: readonly Template[]): Template[] {
  const [only] = children;
  if (!only) return [];
  if (children.length > 1) return [{ name, matrix, children }];
  return [{ ...only, name: name || only.name, matrix: matrix.clone().multiply(only.matrix) }];
}

/** Reads each model and object once. A template's top has no transform, so it can be the node that uses it. */
export class Templates {
  readonly #known = new Map<ExportedModel | Object3D, Template>();

  constructor(private readonly needs: TemplatesNeeds) {}

  ofModel(model: ExportedModel): Template {
    return this.#remember(model, () => {
      const { object, dispose } = model.copy();
      this.#nameMembers(object, model);
      const nodes = this.#read(object, localMatrix(object), this.needs.nameOfPrefab(model.id));
      dispose();
      return nodes;
    });
  }

  /** Without the object's own transform. */
  ofObject(object: Object3D, name: string): Template {
    return this.#remember(object, () => this.#read(object, new Matrix4(), name));
  }

  #remember(key: ExportedModel | Object3D, read: () => Template[]): Template {
    const known = this.#known.get(key);
    if (known) return known;
    const children = read();
    const [only] = children;
    const template = only && isIdentity(only.matrix) ? only : { name: '', matrix: new Matrix4(), children };
    this.#known.set(key, template);
    return template;
  }

  /** The copy of a prefab that was made in the editor has a child for each of its props. */
  #nameMembers(copy: Object3D, { id, members }: ExportedModel): void {
    const { document, nameOfPrefab, leaveOut } = this.needs;
    for (const [index, member] of members.entries()) {
      const child = copy.children[index];
      const prop = document.get(prefabKind, id)?.props[member.id];
      if (!child) continue;
      child.userData.name = prop?.name || nameOfPrefab(member.model.id);
      child.visible = member.model.id !== '';
      if (!child.visible && prop) leaveOut(describeMissing(nameOfPrefab(prop.prefab)));
      this.#nameMembers(child, member.model);
    }
  }

  #read(node: Object3D, matrix: Matrix4, owner: string): Template[] {
    const name = writtenName(node);
    const own = isDrawn(node) ? this.#shapesOf(node, name || owner, owner) : this.#lightOf(node, name, owner);
    const children = shownChildren(node).flatMap((child) => this.#read(child, localMatrix(child), owner));
    return nodeOf(name, matrix, [...own, ...children]);
  }

  #shapesOf(node: Drawable, name: string, owner: string): Template[] {
    const { library, leaveOut } = this.needs;
    if ('isSprite' in node || 'isInstancedBufferGeometry' in node.geometry) {
      leaveOut(`"${owner}" goes without its sprites, wide lines or text, which only a shader can place.`);
      return [];
    }
    if (isSkinned(node) || node.geometry.morphAttributes.position) {
      leaveOut(`"${owner}" is frozen in its pose, without its bones or morph targets.`);
    }
    if (isInstanced(node) && node.instanceColor) leaveOut(`"${owner}" goes without the tints of its instances.`);
    return shapesOf(node).flatMap(({ geometry, matrices }) => {
      const content = library.addMesh(node, geometry, name, owner);
      return content ? matrices.map((matrix) => ({ name, matrix, content, children: [] })) : [];
    });
  }

  #lightOf(node: Object3D, name: string, owner: string): Template[] {
    if (!isLight(node) || node.layers.mask === 0) return [];
    const content = this.needs.library.addLight(node, owner);
    return content ? [{ name: name || 'Light', matrix: aimOf(node), content, children: [] }] : [];
  }
}
