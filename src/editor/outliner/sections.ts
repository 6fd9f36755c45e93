import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import type { Scope } from '../../plumbing/scope';
import type { Edits } from '../edits';
import { icons } from '../icons';
import { asWords } from '../names';
import { mayChangeAny } from '../permissions';
import type { ProblemList } from '../problem-list';
import type { Redraw } from '../redraw';
import type { Selectables } from '../selection/selectables';
import type { ToolHost } from '../tools/tool-host';
import type { BranchSource } from '../tree/branch';
import { RowSource } from '../tree/row-source';
import { type Heading, Tree } from '../tree/tree';
import { Nesting } from './nesting';
import type { Outline } from './outline';
import { RecordSource } from './record-source';

export interface SectionsNeeds {
  readonly document: LayeredDocument;
  readonly scope: Scope;
  readonly toolHost: ToolHost;
  readonly selectables: Selectables;
  readonly problems: ProblemList;
  readonly edits: Edits;
  readonly redraw: Redraw;
}

/** One heading of the outliner, with what is under it. */
export interface Section {
  readonly kinds: readonly Kind[];
  readonly heading: Heading;
  readonly tree: Tree;
}

interface Declaration {
  readonly kinds: readonly Kind[];
  readonly outline: Outline;
}

/** The outliner's sections: one for each outline that a tool has declared, and one for every other kind in use. */
export class Sections {
  readonly #declared: Declaration[] = [];
  #made = new Map<Declaration | Kind, Section>();
  readonly #nesting = new Nesting();
  readonly #all;

  constructor(private readonly needs: SectionsNeeds) {
    const { document, scope, redraw } = needs;
    this.#all = redraw.memoize(() => this.#list());
    const stop = document.events.on('change', ({ records }) => {
      // What has no name of its own is listed by its prefab's.
      const mayRename = records.some(({ kind }) => kind === 'prefabs');
      for (const { kinds, tree } of this.#made.values()) {
        if (!(tree.source instanceof RecordSource)) continue;
        if (mayRename) tree.source.touchAll();
        for (const { kind, id } of records) if (kind === kinds[0]?.name) tree.source.touch(id);
      }
    });
    scope.onDispose(stop);
  }

  /** Of two for one kind, the first counts for as long as its scope lasts. */
  declare(kinds: readonly Kind[], outline: Outline, scope: Scope): void {
    scope.keepListed(this.#declared, { kinds, outline });
  }

  /** In the order of the tools. */
  get all(): readonly Section[] {
    return this.#all();
  }

  of(kind: Kind): Section | undefined {
    return this.all.find(({ kinds }) => kinds.includes(kind));
  }

  #list(): Section[] {
    const { document, toolHost, selectables } = this.needs;
    const before = this.#made;
    this.#made = new Map();
    for (const kind of new Set([...toolHost.listed.flatMap(({ tool }) => tool.kinds), ...document.kinds])) {
      const declared = this.#declared.find(({ kinds }) => kinds.includes(kind));
      // A sparse kind's records are differences from something that only its tool knows.
      const isListed = declared || !kind.sparse || selectables.kinds.has(kind);
      const key = declared ?? kind;
      if (!isListed || !mayChangeAny(document, kind) || this.#made.has(key)) continue;
      this.#made.set(key, before.get(key) ?? this.#create(kind, declared));
    }
    const sections = [...this.#made.values()];
    const nested = sections.flatMap(({ kinds: [kind], tree: { source } }) =>
      kind && source instanceof RecordSource ? [[kind.name, source] as const] : [],
    );
    this.#nesting.setSources(new Map(nested));
    return sections;
  }

  #create(kind: Kind, { kinds, outline }: Declaration = this.#undeclared(kind)): Section {
    const { problems, redraw } = this.needs;
    const { label, icon, rows } = outline;
    const source: BranchSource = rows
      ? new RowSource(redraw, { ...outline, rows })
      : new RecordSource({ ...this.needs, nesting: this.#nesting }, kind, outline);
    const warning = () => (kinds.some((each) => problems.concern(each)) ? 'Something here has a problem.' : undefined);
    const heading = { label, icon, isOpen: false, warning };
    return { kinds, heading, tree: new Tree(source, heading) };
  }

  #undeclared(kind: Kind): Declaration {
    const tool = this.needs.toolHost.listed.find((started) => started.tool.kinds.includes(kind))?.tool;
    const label = tool?.kinds.length === 1 ? tool.label : asWords(kind.name);
    return { kinds: [kind], outline: { label, icon: tool?.icon ?? icons.record } };
  }
}
