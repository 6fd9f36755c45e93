import type { FeatureContext } from 'midplay';
import { type HudElement, hudElementKind, hudSceneKind } from '../kind';
import { type Branch, buildTrees, byOrder } from '../layout/tree';
import type { Assets } from '../view/assets';
import { HudBudget } from './budget';
import type { HudState } from './hud-state';
import { valuesIn } from './values';

/** Keeps the HUD's records at hand, as trees and by the values that they are bound to, and reports their faults. */
export class Catalogue {
  trees = new Map<string, Branch[]>();
  /** Element ids, by the name of a value. */
  readonly boundTo = new Map<string, string[]>();
  /** The values that scenes compare. */
  sceneValues = new Set<string>();
  /** Goes up whenever a record changes. */
  revision = 0;
  readonly budget: HudBudget;
  #isStale = false;
  readonly #valuesIn = new WeakMap<HudElement, string[]>();

  constructor(
    private readonly context: FeatureContext,
    private readonly state: HudState,
    private readonly assets: Assets,
  ) {
    this.budget = new HudBudget(context, () => {
      this.#isStale = true;
    });
    context.onUpdate(() => this.#isStale && this.#readElements());
    context.watch(hudSceneKind, () => this.#readScenes());
    context.watch(hudElementKind, (ids) => {
      this.budget.update(ids);
      this.#readElements();
      this.check(ids);
    });
  }

  /** Reports what these elements name and the game lacks. */
  check(ids: Iterable<string> = this.state.elements.records.keys()): void {
    for (const id of ids) {
      const element = this.state.elements.records.get(id);
      const missing = element ? this.assets.missingFrom(element) : [];
      if (element && !this.state.scenes.records.has(element.scene)) missing.push(`the scene "${element.scene}"`);
      const message = `The HUD element "${element?.name}" is missing ${missing.join(' and ')}.`;
      this.context.report(`missing:${id}`, missing.length > 0 ? { message, kind: hudElementKind.name, id } : undefined);
    }
  }

  #readScenes(): void {
    const { document } = this.context;
    const { records } = this.state.scenes;
    records.clear();
    for (const id of document.ids(hudSceneKind)) {
      const scene = document.get(hudSceneKind, id);
      if (scene) records.set(id, scene);
    }
    for (const [id, scene] of [...records].sort(byOrder)) if (records.delete(id)) records.set(id, scene);
    this.state.stack = this.state.stack.filter((id) => records.has(id));
    this.sceneValues = new Set([...records.values()].flatMap(valuesIn));
    this.check();
    this.revision++;
  }

  #readElements(): void {
    const { document } = this.context;
    const { records } = this.state.elements;
    this.#isStale = false;
    records.clear();
    for (const id of document.ids(hudElementKind)) {
      const element = document.get(hudElementKind, id);
      if (element && this.budget.holds(id)) records.set(id, element);
    }

    this.trees = buildTrees(records);
    this.boundTo.clear();
    for (const [id, element] of records) {
      const names = this.#valuesIn.get(element) ?? valuesIn(element);
      this.#valuesIn.set(element, names);
      for (const name of names) if (!this.boundTo.get(name)?.push(id)) this.boundTo.set(name, [id]);
    }
    this.revision++;
  }
}
