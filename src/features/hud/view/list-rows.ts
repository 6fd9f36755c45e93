import type { RowGrid } from '../layout/row-grid';
import { type Branch, flatten } from '../layout/tree';
import type { HudBudget, StandingClaim } from '../state/budget';
import type { Row } from '../state/lists';

/** The rows of a list that are in view, hidden ones too, and their shares of the budget. */
export class ListRows {
  rows: readonly Row[] = [];
  /** Whether the budget has had second thoughts. */
  isReconsidered = false;
  /** One for each element that is repeated, so that what a mod adds to a row gives way alone. */
  readonly #claims = new Map<string, StandingClaim>();

  constructor(
    public grid: RowGrid,
    private readonly budget: HudBudget,
  ) {}

  get isStale(): boolean {
    return this.isReconsidered || this.rows.some((row) => row.isStale);
  }

  refuses(id: string): boolean {
    return this.#claims.get(id)?.isRefused ?? false;
  }

  /** Claims for so many rows, and for looking through so many items in each frame. The answer is known at once. */
  claim(list: Branch, count: number, searched: number): void {
    const repeated = flatten(list.children.slice(0, 1));
    const ids = new Set([list.id, ...repeated.map(({ id }) => id)]);
    for (const [id, claim] of this.#claims) if (!ids.has(id) && this.#claims.delete(id)) claim.release();
    this.#claimOf(list.id).search(list, searched);
    for (const branch of repeated) this.#claimOf(branch.id).repeat(branch, list, count);
    this.budget.settle();
    this.isReconsidered = false;
  }

  release(): void {
    for (const claim of this.#claims.values()) claim.release();
    this.#claims.clear();
  }

  /**
   * Gives each index its row. A row goes with its item, so that a press on it stays that item's and the right one plays
   * out. Where the items are all new, as from a game that builds its list in each frame, rows keep their places.
   */
  match(indices: readonly number[], isSameCount: boolean, createRow: (index: number) => Row): void {
    const free = new Set(this.rows);
    const byIndex = new Map(this.rows.map((row) => [row.index, row]));
    const byItem = new Map(this.rows.map((row) => [row.identity, row]));
    const wanted = indices.map(createRow);
    const found = new Map<Row, Row>();
    function pair(find: (fresh: Row) => Row | undefined): void {
      for (const fresh of wanted) {
        const row = found.has(fresh) ? undefined : find(fresh);
        if (row && free.delete(row)) found.set(fresh, row);
      }
    }
    pair(({ index, identity }) => (byIndex.get(index)?.identity === identity ? byIndex.get(index) : undefined));
    pair(({ identity }) => byItem.get(identity));
    if (isSameCount || found.size === 0) pair(({ index }) => byIndex.get(index));
    this.rows = wanted.map((fresh) => found.get(fresh)?.moveTo(fresh.index) ?? fresh);
  }

  #claimOf(id: string): StandingClaim {
    const reconsider = () => {
      this.isReconsidered = true;
    };
    const claim = this.#claims.get(id) ?? this.budget.standingClaim(reconsider);
    this.#claims.set(id, claim);
    return claim;
  }
}
