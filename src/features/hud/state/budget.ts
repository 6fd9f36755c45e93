import type { FeatureContext } from 'midplay';
import { type Budget, type Claim, type ClaimOptions, type RecordClaims, useBudget } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { type HudElement, hudElementKind, maxRadioOptions } from '../kind';
import { clamp, type HudScreen, type Place } from '../layout/placement';
import type { Branch } from '../layout/tree';
import { hudStyleKind } from '../styles';
import { valuesIn } from './values';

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

/** Measuring a letter takes as long however small it is, which matters where that is done again and again. */
const leastMeasured = 32;
/** A text that both wraps and shrinks is broken into lines about so many times. */
const shrinkingTries = 8;

function textCostOf({ font }: HudElement, letters: number, isRepeated: boolean): number {
  const size = Math.max(font.size + 2 * font.outline, isRepeated || font.shrink ? leastMeasured : 0);
  return letters * size ** 2 * (font.shrink && font.wrap ? shrinkingTries : 1);
}

/** What holding it costs. */
const costOf = (element: HudElement) => ({
  hudElements: weightOf(element),
  minimaps: Number(element.type === 'minimap'),
  textPixels: textCostOf(element, lettersIn(element), false),
});

/** What it costs in so many rows of a list, beyond that. What a row reads is read again in every frame. */
function repeatedCostOf(element: HudElement, list: HudElement, count: number) {
  const longestItem = list.value ? 0 : Math.max(0, ...list.options.map(({ length }) => length));
  const letters = Math.min(lettersIn(element) + (element.text.split('{item}').length - 1) * longestItem, 4000);
  const others = Math.max(count - 1, 0);
  return {
    hudElements: (weightOf(element) + Math.floor(valuesIn(element).length / 4)) * others,
    minimaps: Number(element.type === 'minimap') * others,
    textPixels: textCostOf(element, letters, true) * others,
  };
}

/** How many items can be looked through in a frame for the price of one element. */
const searchedPerElement = 50;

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

  /** For an element in a list's rows. How many there are rests on the list and on its row. */
  repeat({ id, element }: Branch, list: Branch, count: number): void {
    const restsOn = [list, ...list.children.slice(0, 1)].map((branch) => ({ kind: hudElementKind, id: branch.id }));
    const cost = repeatedCostOf(element, list.element, count);
    const title = `${titleOf(element)} of the list "${list.element.name}"`;
    this.#renew({ kind: hudElementKind, id, part: 'rows', title, restsOn, cost });
  }

  /** For looking through a list's items, to find those that are in view. */
  search({ id, element, children }: Branch, count: number): void {
    const restsOn = children.slice(0, 1).map((row) => ({ kind: hudElementKind, id: row.id }));
    const cost = { hudElements: Math.floor(count / searchedPerElement) };
    this.#renew({ kind: hudElementKind, id, part: 'search', title: titleOf(element), restsOn, cost });
  }

  release(): void {
    this.#claim?.release();
    this.#claim = undefined;
  }

  #renew(options: ClaimOptions): void {
    if (this.#claim?.isCurrent && isEqual(options.cost, this.#cost)) return;
    this.release();
    this.#cost = options.cost;
    this.#claim = this.budget.claim({ ...options, onChange: this.onChange });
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
        cost: costOf(resolve(element)),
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
