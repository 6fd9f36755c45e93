import type { FeatureContext } from 'midplay';
import { type HudElement, hudElementKind, hudSceneKind } from '../kind';
import { byOrder, Trees } from '../layout/tree';
import { type FindStyle, hudStyleKind, styled } from '../styles';
import type { Assets } from '../view/assets';
import { HudBudget } from './budget';
import type { HudState } from './hud-state';
import { valuesIn } from './values';

/** The game's own function from a text as it was typed to the player's language. With undefined, the text stays. */
export type Translate = (text: string) => string | undefined;

const mostTranslations = 10_000;

/**
 * Keeps the HUD's records at hand as they are drawn, with their styles and in the player's language: as trees, and by
 * the values that they are bound to. It reports their faults.
 */
export class Catalogue {
  trees = new Trees();
  /** Element ids, by the name of a value. */
  readonly boundTo = new Map<string, Set<string>>();
  /** The values that scenes compare. */
  sceneValues = new Set<string>();
  /** Goes up whenever a scene or the shape of the trees changes. */
  revision = 0;
  /** The elements that have changed in any other way. The view empties it. */
  readonly changed = new Set<string>();
  readonly budget: HudBudget;
  readonly #stale = new Set<string>();
  #translator: Translate | undefined;
  readonly #translations = new Map<string, string>();
  #resolved = new WeakMap<HudElement, HudElement>();
  readonly #findStyle: FindStyle = (id) => this.context.document.get(hudStyleKind, id);

  constructor(
    private readonly context: FeatureContext,
    private readonly state: HudState,
    private readonly assets: Assets,
    translator: Translate | undefined,
  ) {
    this.#translator = translator;
    this.budget = new HudBudget(context, {
      resolve: (element) => this.#resolve(element),
      onChange: (id) => this.#stale.add(id),
    });
    context.onUpdate(() => this.#readElements());
    context.watch(hudSceneKind, () => this.#readScenes());
    context.watch(hudElementKind, (ids) => this.#take(ids));
    context.watch(hudStyleKind, () => this.#resolveAgain(({ styles }) => Object.keys(styles).length > 0));
  }

  get translator(): Translate | undefined {
    return this.#translator;
  }

  set translator(translator: Translate | undefined) {
    this.#translator = translator;
    this.#translations.clear();
    this.#resolveAgain(() => true);
    this.revision++;
  }

  readonly translate = (text: string): string => {
    if (!text || !this.#translator) return text;
    let translated = this.#translations.get(text);
    if (translated !== undefined) return translated;
    this.context.guard(() => (translated = String(this.#translator?.(text) ?? text)));
    // A game's own options may be new all the time.
    if (this.#translations.size > mostTranslations) this.#translations.clear();
    this.#translations.set(text, translated ?? text);
    return translated ?? text;
  };

  /** Reports what these elements name and the game lacks. */
  check(ids: Iterable<string> = this.state.elements.records.keys()): void {
    for (const id of ids) {
      const element = this.state.elements.records.get(id);
      const missing = element ? this.assets.missingFrom(element) : [];
      if (element && !this.state.scenes.records.has(element.scene)) missing.push(`the scene "${element.scene}"`);
      for (const style of Object.values(element?.styles ?? {}))
        if (style && !this.#findStyle(style)) missing.push(`the style "${style}"`);
      const message = `The HUD element "${element?.name}" is missing ${missing.join(' and ')}.`;
      this.context.report(`missing:${id}`, missing.length > 0 ? { message, kind: hudElementKind.name, id } : undefined);
    }
  }

  #resolve(element: HudElement): HudElement {
    let resolved = this.#resolved.get(element);
    if (!resolved) {
      const text = element.translates ? this.translate(element.text) : element.text;
      resolved = styled(text === element.text ? element : { ...element, text }, this.#findStyle);
      this.#resolved.set(element, resolved);
    }
    return resolved;
  }

  #resolveAgain(isAffected: (element: HudElement) => boolean): void {
    const { document } = this.context;
    const affected = document.ids(hudElementKind).filter((id) => {
      const element = document.get(hudElementKind, id);
      if (!element || !isAffected(element)) return false;
      this.#resolved.delete(element);
      return true;
    });
    this.#take(new Set(affected));
  }

  #take(ids: ReadonlySet<string>): void {
    for (const id of ids) this.#stale.add(id);
    this.budget.update(ids);
    this.#readElements();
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
    if (this.#stale.size === 0) return;
    const { document } = this.context;
    const { records } = this.state.elements;
    const ids = [...this.#stale];
    this.#stale.clear();
    let keepsShape = true;
    for (const id of ids) {
      const stored = document.get(hudElementKind, id);
      const element = stored && this.budget.holds(id) ? this.#resolve(stored) : undefined;
      this.#bind(id, records.get(id), element);
      if (element) records.set(id, element);
      else records.delete(id);
      keepsShape &&= this.trees.replace(id, element);
      this.changed.add(id);
    }
    this.check(ids);
    if (keepsShape) return;

    // In the order of their ids, so that which of two namesakes is found doesn't depend on the order of edits.
    for (const id of document.ids(hudElementKind)) {
      const element = records.get(id);
      if (element && records.delete(id)) records.set(id, element);
    }
    this.trees = new Trees(records);
    this.revision++;
  }

  #bind(id: string, before: HudElement | undefined, now: HudElement | undefined): void {
    for (const name of before ? valuesIn(before) : []) this.boundTo.get(name)?.delete(id);
    for (const name of now ? valuesIn(now) : []) this.boundTo.set(name, (this.boundTo.get(name) ?? new Set()).add(id));
  }
}
