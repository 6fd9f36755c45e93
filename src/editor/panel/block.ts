import type { BladeApi, FolderApi } from 'tweakpane';

export interface Control {
  refresh?(): void;
  dispose?(): void;
}

/** A Tweakpane folder, with the controls that keep its blades up to date. */
export class Block {
  readonly #controls: Control[] = [];

  constructor(readonly folder: FolderApi) {}

  get isBlank(): boolean {
    return this.folder.children.every(({ hidden }) => hidden);
  }

  add(control: Control): void {
    this.#controls.push(control);
    control.refresh?.();
  }

  addSlot(...children: HTMLElement[]): BladeApi {
    const blade = this.folder.addBlade({ view: 'slot' });
    blade.element.append(...children);
    return blade;
  }

  refresh(): void {
    for (const control of this.#controls) control.refresh?.();
  }

  clear(): void {
    for (const control of this.#controls.splice(0)) control.dispose?.();
    for (const blade of this.folder.children) blade.dispose();
  }
}
