import type { Fields } from 'midplay';
import { TileDraft } from 'midplay/land';
import { type Scatter, type ScatterInput, sheetNames } from '../../scatter/kind';
import { coverOf, fullCover, heightOf, highestPaint, paintOf, riseOf } from '../../scatter/paint';

/** What one stroke has made of a scatter's paint. A point takes the strongest dab that reaches it, however many do. */
export class PaintDraft {
  /** Whether a point was left as it was, because each of its sheets holds another surface. */
  hasOverflowed = false;
  readonly #ground: TileDraft;
  readonly #sheets: readonly TileDraft[];
  readonly #rise: number;

  constructor(
    { paint, raised, cell }: Pick<Scatter, 'paint' | 'raised' | 'cell'>,
    private readonly erases: boolean,
  ) {
    this.#ground = new TileDraft(paint);
    this.#sheets = sheetNames.map((name) => new TileDraft(raised[name]));
    this.#rise = riseOf(cell);
  }

  /** `weight` is from 0 to 1. */
  dabGround(i: number, j: number, weight: number): void {
    const cover = this.#coverAfter(this.#ground, i, j, weight);
    if (cover !== this.#ground.at(i, j)) this.#ground.set(i, j, cover);
  }

  dabRaised(i: number, j: number, weight: number, height: number, isPlaced: boolean): void {
    if (Math.abs(height) > highestPaint) return;
    const isHere = (paint: number) => coverOf(paint) > 0 && Math.abs(heightOf(paint) - height) <= this.#rise;
    const own = this.#sheets.find((sheet) => isHere(sheet.at(i, j)));
    if (!own && this.erases) return;
    const sheet = own ?? this.#sheets.find((each) => coverOf(each.at(i, j)) === 0);
    if (sheet) sheet.set(i, j, paintOf(this.#coverAfter(sheet, i, j, weight), height, isPlaced));
    else this.hasOverflowed = true;
  }

  /** To merge into the record. Undefined while nothing differs. */
  changes(): Fields<ScatterInput> | undefined {
    const isAny = (tiles: object) => Object.keys(tiles).length > 0;
    const paint = this.#ground.changes();
    const sheets = this.#sheets.map((sheet, index) => [sheetNames[index], sheet.changes()] as const);
    const raised = Object.fromEntries(sheets.filter(([, tiles]) => isAny(tiles)));
    const changes = { ...(isAny(paint) && { paint }), ...(isAny(raised) && { raised }) };
    return isAny(changes) ? changes : undefined;
  }

  #coverAfter(sheet: TileDraft, i: number, j: number, weight: number): number {
    const before = coverOf(sheet.before.at(i, j));
    const now = coverOf(sheet.at(i, j));
    if (this.erases) return Math.min(now, Math.floor(before * (1 - weight)));
    return Math.max(now, Math.round(before + (fullCover - before) * weight));
  }
}
