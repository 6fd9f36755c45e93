import type { FeatureContext } from 'midplay';
import { type Budget, type Claim, type ClaimOptions, type RecordClaims, useBudget } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { type HudElement, hudElementKind, maxRadioOptions } from '../kind';
import { clamp, type HudScreen, type Place } from '../layout/placement';
import { type Branch, flatten } from '../layout/tree';
import { hudStyleKind } from '../styles';

/** The device pixels that the texts on screen share. A scene's scale is unknown when elements claim theirs. */
export const textPixels = 64e6;

/** How many letters it draws at once. */
const lettersIn = ({ type, text, options, maxLength }: HudElement) =>
  text.length + (type === 'radio' ? options.join('').length : type === 'input' ? maxLength : 0);

/** The share of the screen that an element paints, wherever it stands, if it is enlarged so many times. */
function coverOf(element: HudElement, place: Place, times: number, { width, height }: HudScreen): number {
  const { type, font } = element;
  const isPainted = type !== 'group' && type !== 'text';
  const box = isPainted ? Math.min(place.width * times, width) * Math.min(place.height * times, height) : 0;
  const letters = lettersIn(element) * ((font.size + 2 * font.outline) * place.scale * times) ** 2;
  return Math.min(Math.max(box, letters) / (width * height), 1) || 0;
}

/** How many plain elements it counts as. One that cuts off what is in it takes draw calls of its own. */
function weightOf({ type, options, optionsValue }: HudElement): number {
  if (type === 'radio') return optionsValue ? maxRadioOptions : clamp(options.length, 1, maxRadioOptions);
  return type === 'scroll' || type === 'list' || type === 'input' ? 8 : 1;
}

/** What holding these costs, so many times over. */
function costOf(elements: readonly HudElement[], times = 1) {
  const sum = (each: (element: HudElement) => number) =>
    elements.reduce((total, element) => total + each(element), 0) * times;
  return {
    hudElements: sum(weightOf),
    minimaps: sum(({ type }) => Number(type === 'minimap')),
    textPixels: sum((element) => lettersIn(element) * (element.font.size + 2 * element.font.outline) ** 2),
  };
}

const titleOf = ({ name }: HudElement) => `The HUD element "${name}"`;

/** A mod that restyles one of the game's elements doesn't make it a mod's. */
const paths = [['scene']];

/** A claim that is made again only when it would be another. */
export class StandingClaim {
  #claim?: Claim;
  #cost?: ClaimOptions['cost'];

  constructor(
    private readonly budget: Budget,
    private readonly onChange: () => void,
  ) {}

  get isRefused(): boolean {
    return this.#claim?.refusal !== undefined;
  }

  /** For painting an element that is on show. `part` tells a list's rows apart. */
  cover({ id, element }: Branch, part: string, place: Place, times: number, screen: HudScreen): void {
    const cost = { screenCovers: coverOf(element, place, times, screen) };
    this.#renew({ kind: hudElementKind, id, part, title: titleOf(element), paths, cost });
  }

  /** For a list's rows after the first, which its records have paid for. The answer is known at once. */
  rows({ id, element, children }: Branch, count: number): void {
    const repeated = flatten(children.slice(0, 1));
    const elements = repeated.map((branch) => branch.element);
    const restsOn = repeated.map((branch) => ({ kind: hudElementKind, id: branch.id }));
    const cost = costOf(elements, Math.max(count - 1, 0));
    if (this.#renew({ kind: hudElementKind, id, part: 'rows', title: titleOf(element), restsOn, cost }))
      this.budget.settle();
  }

  release(): void {
    this.#claim?.release();
    this.#claim = undefined;
  }

  #renew(options: ClaimOptions): boolean {
    if (this.#claim?.isCurrent && isEqual(options.cost, this.#cost)) return false;
    this.release();
    this.#cost = options.cost;
    this.#claim = this.budget.claim({ ...options, onChange: this.onChange });
    return true;
  }
}

interface HudBudgetNeeds {
  /** An element as it is drawn. */
  resolve(element: HudElement): HudElement;
  /** Hears that an element has been granted its room or refused it. */
  onChange(id: string): void;
}

/** The HUD's claims on the budget: for holding each element, and for painting those on show. */
export class HudBudget {
  readonly #budget: Budget;
  readonly #elements: RecordClaims;

  constructor(context: FeatureContext, { resolve, onChange }: HudBudgetNeeds) {
    this.#budget = useBudget(context);
    this.#elements = this.#budget.claimRecords(hudElementKind, {
      paths,
      onChange,
      describe: (element) => ({
        title: titleOf(element),
        cost: costOf([resolve(element)]),
        restsOn: element.styles.font ? [{ kind: hudStyleKind, id: element.styles.font }] : [],
      }),
    });
  }

  update(elementIds: Iterable<string>): void {
    this.#elements.update(elementIds);
    this.settle();
  }

  holds(elementId: string): boolean {
    return this.#elements.get(elementId)?.refusal === undefined;
  }

  standingClaim(onChange: () => void): StandingClaim {
    return new StandingClaim(this.#budget, onChange);
  }

  settle(): void {
    this.#budget.settle();
  }
}
