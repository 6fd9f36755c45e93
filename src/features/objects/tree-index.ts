import { escapeName, sceneId } from './ids';
import { Lookalikes, type Traits } from './lookalikes';

/** A three.js object or a PixiJS container. */
export interface TreeNode<Node> {
  readonly parent: Node | null;
  readonly children: readonly Node[];
}

/** The key of those that have a path and a form. */
export const formKey = (path: string, form: string): string => `${path}//${form}`;

export interface Naming {
  readonly path: string;
  /** Whether a name or an id of the game's ends its path, rather than its type. */
  readonly isNamed: boolean;
  readonly hasOwnId?: boolean;
}

export interface Description extends Naming, Traits {
  readonly form: string;
}

/** What is known of an object for as long as it stays where it is in the tree. */
export interface Entry<Node> extends Description {
  readonly lookalikes: Lookalikes<Node>;
  /** The index's version as it arrived, and as it left. */
  readonly since: number;
  until?: number;
}

/** What differs between renderers. */
export interface Tree<Node> {
  /** Undefined leaves it out, with all that it holds. The root has no `parent`. */
  describe(object: Node, parent: Entry<Node> | undefined): Description | undefined;
  /** Notes how it looks now, unless that has been done. */
  glance(object: Node): void;
  /** Tells of each child that it gains or loses. Returns what ends that. */
  listen(object: Node, onMove: (child: Node) => void): () => void;
}

export interface TreeChanges<Node> {
  /** The paths and form keys whose objects have changed. */
  readonly keys: Set<string>;
  /** One that was taken out and put back has only arrived. */
  readonly arrived: Node[];
  readonly left: Node[];
}

/** An object's path: by the game's own id for it, or else under its parent's by its name or its type. */
export function namingOf(parent: Naming, own: { id: unknown; name: string; type: string }): Naming {
  const hasOwnId = (typeof own.id === 'string' && own.id !== '') || typeof own.id === 'number';
  if (hasOwnId) return { path: `#${escapeName(String(own.id))}`, isNamed: true, hasOwnId };
  const name = own.name ? escapeName(own.name) : `(${own.type})`;
  return { path: `${parent.path === sceneId ? '' : parent.path}/${name}`, isNamed: own.name !== '' };
}

function walk<Node extends TreeNode<Node>>(object: Node, visit: (inner: Node) => void): void {
  visit(object);
  for (const child of object.children) walk(child, visit);
}

const noChanges = <Node>(): TreeChanges<Node> => ({ keys: new Set(), arrived: [], left: [] });

/** The game's objects by path. It listens for arrivals and departures, and looks at nothing else. */
export class TreeIndex<Node extends TreeNode<Node>> {
  readonly entries = new Map<Node, Entry<Node>>();
  /** Goes up whenever an object arrives or leaves. */
  version = 0;
  readonly #byPath = new Map<string, Set<Node>>();
  readonly #byForm = new Map<string, Lookalikes<Node>>();
  /** The groups of `#byPath` that have had more than one object. */
  readonly #shared = new WeakSet<Set<Node>>();
  /** Looked at in the next `update`, since a game often names an object just after adding it. */
  readonly #moved = new Set<Node>();
  readonly #listening = new Map<Node, () => void>();
  #changes = noChanges<Node>();

  constructor(
    public root: Node,
    private readonly tree: Tree<Node>,
  ) {
    this.reread();
  }

  at(path: string): ReadonlySet<Node> {
    return this.#byPath.get(path) ?? new Set();
  }

  /** Whether more than one object has, or has had, this path. */
  isShared(path: string): boolean {
    const objects = this.#byPath.get(path);
    return objects !== undefined && this.#shared.has(objects);
  }

  lookalikes(path: string, form: string): Lookalikes<Node> | undefined {
    return this.#byForm.get(formKey(path, form));
  }

  /** Whether it is in the tree now, though the last `update` may not have seen it. */
  holds(object: Node | null): boolean {
    return object === this.root || (object !== null && this.holds(object.parent));
  }

  /** Catches up with changes that fire no event, such as a new name. */
  reread(root: Node = this.root): void {
    if (root !== this.root) this.clear();
    this.root = root;
    this.#visit(root, undefined);
  }

  clear(): void {
    for (const object of this.entries.keys()) this.#remove(object);
    this.#moved.clear();
  }

  /** Returns what has changed since the last call. */
  update(): TreeChanges<Node> {
    // Departures first, so that an object and the one that takes its place are never twins.
    for (const object of this.#moved) if (!this.holds(object)) this.#leave(object);
    for (const object of this.#moved) {
      const parent = object.parent && this.entries.get(object.parent);
      if (parent) this.#visit(object, parent);
      else this.#leave(object);
      if (this.entries.has(object)) walk(object, (inner) => this.#changes.arrived.push(inner));
    }
    this.#moved.clear();
    const changes = this.#changes;
    if (changes.keys.size > 0 || changes.arrived.length > 0) this.#changes = noChanges();
    return changes;
  }

  readonly #onMove = (child: Node) => {
    // Once the code that added it has finished placing it, and before the next frame moves it.
    if (this.#moved.size === 0) queueMicrotask(() => this.#moved.forEach(this.tree.glance));
    this.#moved.add(child);
  };

  #visit(object: Node, parent: Entry<Node> | undefined): void {
    const found = this.tree.describe(object, parent);
    if (!found) return void this.#leave(object);
    const known = this.entries.get(object);
    const entry = known?.path === found.path && known.place === found.place ? known : this.#add(object, found);
    // Afresh each time, since a game may have removed all of an object's listeners.
    this.#listening.get(object)?.();
    this.#listening.set(object, this.tree.listen(object, this.#onMove));
    for (const child of object.children) this.#visit(child, entry);
  }

  #leave(object: Node): void {
    walk(object, (inner) => this.#remove(inner));
  }

  #add(object: Node, found: Description): Entry<Node> {
    this.#remove(object);
    const { path, form } = found;
    const lookalikes = this.lookalikes(path, form) ?? new Lookalikes<Node>(path, form);
    const twins = this.#byPath.get(path) ?? new Set<Node>();
    const entry = { ...found, lookalikes, since: this.version };
    lookalikes.add(object, entry);
    if (twins.add(object).size > 1) this.#shared.add(twins);
    this.entries.set(object, entry);
    this.#byPath.set(path, twins);
    this.#byForm.set(formKey(path, form), lookalikes);
    this.#note(path, form);
    return entry;
  }

  #remove(object: Node): void {
    const entry = this.entries.get(object);
    if (!entry) return;
    const { path, form, lookalikes } = entry;
    const twins = this.#byPath.get(path);
    entry.until = this.version;
    lookalikes.delete(object);
    this.entries.delete(object);
    this.#changes.left.push(object);
    if (twins?.delete(object) && twins.size === 0) this.#byPath.delete(path);
    if (lookalikes.size === 0) this.#byForm.delete(formKey(path, form));
    this.#listening.get(object)?.();
    this.#listening.delete(object);
    this.#note(path, form);
  }

  #note(path: string, form: string): void {
    this.#changes.keys.add(path).add(formKey(path, form));
    this.version++;
  }
}
