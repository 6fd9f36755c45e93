import type { FeatureContext } from 'midplay';
import { type Budget, type Claim, type RecordClaims, useBudget } from 'midplay/budget';
import { type HudElement, hudElementKind } from '../kind';
import type { HudScreen, Place } from '../layout/placement';

/** The device pixels that the texts on screen share. A scene's scale is unknown when elements claim theirs. */
export const textPixels = 64e6;

/** The share of the screen that an element paints, wherever it stands. */
function coverOf({ type, text, font }: HudElement, place: Place, { width, height }: HudScreen): number {
  const isPainted = type !== 'group' && type !== 'text';
  const box = isPainted ? Math.min(place.width, width) * Math.min(place.height, height) : 0;
  const letters = text.length * ((font.size + 2 * font.outline) * place.scale) ** 2;
  return Math.min(Math.max(box, letters) / (width * height), 1) || 0;
}

const titleOf = ({ name }: HudElement) => `The HUD element "${name}"`;

/** A mod that restyles one of the game's elements doesn't make it a mod's. */
const paths = [['scene']];

interface VisibleElement {
  readonly id: string;
  readonly element: HudElement;
  readonly place: Place;
}

/** The HUD's claims on the budget: for holding each element, and for painting those on show. */
export class HudBudget {
  readonly #budget: Budget;
  readonly #elements: RecordClaims;
  #covers: Claim[] = [];
  #isSettling = false;

  /** `onChange` hears when an answer changes by no doing of the HUD's, as when the game raises a limit. */
  constructor(
    context: FeatureContext,
    private readonly onChange: () => void,
  ) {
    this.#budget = useBudget(context);
    this.#elements = this.#budget.claimRecords(hudElementKind, {
      paths,
      onChange: this.#hear,
      describe: (element) => ({
        title: titleOf(element),
        cost: {
          hudElements: 1,
          minimaps: Number(element.type === 'minimap'),
          textPixels: element.text.length * (element.font.size + 2 * element.font.outline) ** 2,
        },
      }),
    });
  }

  update(elementIds: Iterable<string>): void {
    this.#elements.update(elementIds);
    this.#settle();
  }

  holds(elementId: string): boolean {
    return this.#elements.get(elementId)?.refusal === undefined;
  }

  /** Of the elements on show, those that there is no room to paint. */
  overdrawn(shown: readonly VisibleElement[], screen: HudScreen): Set<string> {
    for (const claim of this.#covers) claim.release();
    this.#covers = shown.map(({ id, element, place }) => {
      const cost = { screenCovers: coverOf(element, place, screen) };
      return this.#budget.claim({
        kind: hudElementKind,
        id,
        title: titleOf(element),
        paths,
        cost,
        onChange: this.#hear,
      });
    });
    this.#settle();
    return new Set(shown.flatMap(({ id }, index) => (this.#covers[index]?.refusal ? id : [])));
  }

  readonly #hear = (): void => {
    if (!this.#isSettling) this.onChange();
  };

  #settle(): void {
    this.#isSettling = true;
    this.#budget.settle();
    this.#isSettling = false;
  }
}
