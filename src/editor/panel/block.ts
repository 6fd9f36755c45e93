import type { BladeApi, FolderApi } from 'tweakpane';
import type { TimeSlicer } from '../time-slicer';

export interface Control {
  refresh?(): void;
  dispose?(): void;
}

/** A control that has no blades yet. */
export interface PlannedControl {
  /** Adds its blades to the end of the folder. */
  create(): Control;
  /** Whether it would show. By default it would. */
  isWanted?(): boolean;
  /** Runs if the block is cleared before the control was created. */
  discard?(): void;
}

interface Entry {
  plan?: PlannedControl;
  control?: Control;
  bladeCount: number;
}

/** A Tweakpane folder, with the controls that keep its blades up to date. Each is created when it first would show. */
export class Block {
  readonly #entries: Entry[] = [];

  constructor(
    readonly folder: FolderApi,
    private readonly slicer: TimeSlicer,
  ) {}

  get isBlank(): boolean {
    return this.folder.children.every(({ hidden }) => hidden);
  }

  add(plan: PlannedControl): void {
    this.#entries.push({ plan, bladeCount: 0 });
  }

  /** Adds a folder at once. `refresh` keeps it and what it holds up to date. */
  addBlock(options: { title: string; expanded?: boolean }, refresh: (inner: Block) => void): Block {
    const inner = new Block(this.folder.addFolder(options), this.slicer);
    this.#entries.push({ control: { refresh: () => refresh(inner), dispose: () => inner.clear() }, bladeCount: 1 });
    return inner;
  }

  addSlot(...children: HTMLElement[]): BladeApi {
    const blade = this.folder.addBlade({ view: 'slot' });
    blade.element.append(...children);
    return blade;
  }

  refresh(): void {
    let index = 0;
    for (const entry of this.#entries) {
      const { plan } = entry;
      if (plan && (plan.isWanted?.() ?? true) && this.slicer.allowsStep()) this.#create(entry, plan, index);
      entry.control?.refresh?.();
      index += entry.bladeCount;
    }
  }

  clear(): void {
    for (const { plan, control } of this.#entries.splice(0)) {
      plan?.discard?.();
      control?.dispose?.();
    }
    for (const blade of this.folder.children) blade.dispose();
  }

  #create(entry: Entry, plan: PlannedControl, index: number): void {
    const { folder } = this;
    const end = folder.children.length;
    // First, so that one that throws isn't tried in every frame.
    entry.plan = undefined;
    try {
      entry.control = plan.create();
    } finally {
      const blades = folder.children.slice(end);
      entry.bladeCount = blades.length;
      if (index < end) for (const [offset, blade] of blades.entries()) folder.add(blade, index + offset);
    }
  }
}
