import type { FeatureContext } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import type { PlacedBy, PlaceOptions, Planned } from 'midplay/world';
import type { FaultList, SpriteModel, SpritePrefabs, Sprites } from 'midplay/world/pixi';
import type { Container, Matrix, Rectangle } from 'pixi.js';
import type { RuleDrawing } from '../placed-rule';
import { matrixFromAbove, Row } from './row';

/** A sprite that a rule has placed. */
export interface PlacedSprite {
  readonly source: { readonly kind: 'curves'; readonly id: string; readonly rule: string };
  readonly prefab: string;
  /** From the prefab's pixels to the stage's. */
  readonly matrix: Matrix;
  /** The prefab's rectangle around its pivot. With `matrix` it makes a turned one. */
  readonly bounds: Rectangle;
}

export interface RowsNeeds {
  readonly context: FeatureContext;
  readonly sprites: Sprites;
  readonly budget: Budget;
  readonly faults: FaultList;
}

const keyOf = ({ id, part }: Pick<PlacedBy, 'id' | 'part'>) => JSON.stringify([id, part]);

/** What one rule wants on the stage. */
interface Request {
  readonly title: string;
  readonly claim: Claim;
  /** The prefabs that it names, placed or not. */
  readonly named: readonly string[];
  /** Once it has been granted. */
  made?: ReturnType<Planned['make']>;
}

/** Shows each rule's instances as sprites, while the budget has room for them. */
export class Rows implements RuleDrawing {
  readonly prefabs: SpritePrefabs;
  readonly #requests = new Map<string, Request>();
  readonly #rows = new Map<string, Row>();
  readonly #sources = new WeakMap<Container, PlacedBy>();
  /** By key, those that `flush` has yet to show. No sprite is made until the budget has settled on their number. */
  readonly #stale = new Map<string, PlacedBy>();

  constructor(private readonly needs: RowsNeeds) {
    this.prefabs = needs.sprites.prefabs;
    needs.context.onDispose(() => {
      for (const row of this.#rows.values()) row.dispose();
    });
  }

  rowOf(id: string, part: string): Row | undefined {
    return this.#rows.get(keyOf({ id, part }));
  }

  /** Of a row's container. */
  sourceOf(container: Container): PlacedBy | undefined {
    return this.#sources.get(container);
  }

  refusalOf(source: PlacedBy): string | undefined {
    return this.#requests.get(keyOf(source))?.claim.refusal;
  }

  set(source: PlacedBy, planned: Planned, { title = source.id, paths, restsOn = [] }: PlaceOptions): () => void {
    const key = keyOf(source);
    const named = [...planned.estimate.keys()];
    const markStale = () => {
      this.#stale.set(key, source);
      this.needs.context.requestFrame();
    };
    const claim = this.needs.budget.claim({
      ...source,
      title,
      paths,
      restsOn: [...restsOn, ...named.flatMap(this.prefabs.restsOn)],
      cost: { sprites: [...planned.estimate].reduce((sum, [id, count]) => sum + this.#modelOf(id).weight * count, 0) },
      onChange: () => {
        markStale();
        if (!claim.isGranted || request.made) return;
        request.made = planned.make();
        claim.raise({ sprites: request.made.prefabIds.reduce((sum, id) => sum + this.#modelOf(id).weight, 0) });
      },
    });
    const request: Request = { title, claim, named };
    this.#requests.set(key, request);
    return () => {
      claim.release();
      if (this.#requests.get(key) === request) this.#requests.delete(key);
      markStale();
    };
  }

  /** Shows what has changed. Returns the ids of its curves. */
  flush(): string[] {
    if (this.#stale.size === 0) return [];
    const sources = [...this.#stale];
    this.#stale.clear();
    for (const [key, source] of sources) this.#show(key, source);
    return sources.map(([, { id }]) => id);
  }

  #show(key: string, source: PlacedBy): void {
    const { kind, id } = source;
    const { sprites, faults } = this.needs;
    const request = this.#requests.get(key);
    if (!request?.made || !request.claim.isGranted) {
      this.#rows.get(key)?.dispose();
      this.#rows.delete(key);
      faults.set(`row ${key}`);
      return;
    }
    const { prefabIds, matrices, reason } = request.made;
    const row = this.#rows.get(key) ?? new Row(sprites.root);
    this.#rows.set(key, row);
    this.#sources.set(row.container, source);
    row.show(
      prefabIds.map((prefab, index) => ({
        index,
        prefab,
        model: this.#modelOf(prefab),
        matrix: matrixFromAbove(matrices, index, sprites.pixelsPerUnit),
      })),
    );
    const missing = request.named.filter((prefab) => !this.prefabs.get(prefab)).map(this.prefabs.whyMissing);
    const fault = [reason, ...missing].filter(Boolean).join(' ');
    faults.set(
      `row ${key}`,
      fault
        ? {
            code: missing.length > 0 ? 'missing' : 'invalid',
            kind: kind.name,
            id,
            message: `${request.title}: ${fault}`,
          }
        : undefined,
    );
  }

  #modelOf(id: string): SpriteModel {
    return this.prefabs.get(id) ?? this.prefabs.placeholder;
  }
}
