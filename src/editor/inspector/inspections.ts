import type { Kind } from '../../document/kind';
import type { Scope } from '../../plumbing/scope';
import type { Share } from '../panel/share';
import type { Panel } from '../panel/types';
import type { Selection } from '../selection/selection';
import type { StartedTool, ToolHost } from '../tools/tool-host';
import { listPlainFields } from './plain-fields';

/** What fills the inspector for a kind. */
export interface Inspection {
  readonly kind: Kind;
  build(panel: Panel): void;
  readonly share?: Share;
}

interface Declared extends Inspection {
  readonly tool: StartedTool;
  /** Whether it also shows while its tool is chosen and nothing is selected. */
  readonly isDefault: boolean;
}

export interface InspectionsNeeds {
  readonly toolHost: ToolHost;
  readonly selection: Selection;
}

/** Knows what the inspector shows for each kind. */
export class Inspections {
  readonly #declared: Declared[] = [];
  readonly #plain = new Map<Kind, Inspection>();

  constructor(private readonly needs: InspectionsNeeds) {}

  declare(declared: Declared, scope: Scope): void {
    scope.keepListed(this.#declared, declared);
  }

  /** Which controls of a tool's panel stay in it. One that says nothing of the inspector has its panel shared out. */
  shareOf(started: StartedTool): Share | undefined {
    return this.#declared.some(({ tool }) => tool === started) ? undefined : 'unselected';
  }

  /** For these selected kinds. With none, the chosen tool's default. */
  of(kinds: readonly Kind[]): Inspection[] {
    const { chosen } = this.needs.toolHost;
    if (kinds.length === 0) return this.#declared.filter(({ tool, isDefault }) => isDefault && tool === chosen);
    const all = kinds.map((kind) => this.#ofKind(kind));
    return all.filter(({ build }, index) => all.findIndex((other) => other.build === build) === index);
  }

  #ofKind(kind: Kind): Inspection {
    const { toolHost, selection } = this.needs;
    const declared = this.#declared.filter((each) => each.kind === kind);
    const own = declared.find(({ tool }) => tool === toolHost.chosen) ?? declared[0];
    if (own) return own;

    const owner = toolHost.listed.find((started) => started.tool.kinds.includes(kind) && this.shareOf(started));
    if (owner?.panel) return { kind, build: owner.panel, share: 'selected' };

    const plain = this.#plain.get(kind) ?? {
      kind,
      build: (panel) => listPlainFields(panel.of(kind, () => selection.ids(kind))),
    };
    this.#plain.set(kind, plain);
    return plain;
  }
}
