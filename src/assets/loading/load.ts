import { MidplayError } from '../../document/problem';
import { messageOf } from '../../plumbing/errors';
import type { Budget } from '../../runtime/budget/budget';
import type { Amounts } from '../../runtime/budget/resources';
import type { Claim } from '../../runtime/budget/types';
import type { Made, Piece } from '../decoding/types';
import { type Asset, assetKind, nameOf, nouns } from '../kind';
import type { FileFacts, OpenFile } from './open-files';

export interface LoadNeeds {
  readonly budget: Budget;
  readonly file: OpenFile;
  /** How many assets have this file, and so share its cost. */
  readonly sharers: number;
  /** The budget has decided otherwise since. */
  onOutdated(): void;
}

function costOf({ frame }: Asset, { weight }: FileFacts, sharers: number): Amounts {
  const [, , width = 0, height = 0] = frame?.trim ?? frame?.box ?? [];
  const ownPixels = frame ? width * height : 0;
  return {
    assetBytes: weight.bytes / sharers,
    assetVertices: weight.vertices / sharers,
    assetPixels: weight.pixels / sharers + ownPixels,
    assetNodes: weight.nodes,
  };
}

/** One version of one asset: read, then claimed from the budget by what its headers say, and only then decoded. */
export class Load {
  facts?: FileFacts;
  pieces: readonly Piece[] = [];
  made?: Made;
  /** Why it has failed. The budget lists what it has refused by itself. */
  fault?: { readonly code: string; readonly message: string };
  /** It never rejects. */
  readonly done: Promise<void>;
  #claim?: Claim;
  #isDisposed = false;

  constructor(
    readonly id: string,
    readonly asset: Asset,
    private readonly needs: LoadNeeds,
  ) {
    this.done = this.#run().catch((error) => {
      this.fault = { code: error instanceof MidplayError ? error.code : 'content', message: messageOf(error) };
    });
  }

  /** Gives up its share of the budget, as it must before its successor asks for one. */
  retire(): void {
    this.#isDisposed = true;
    this.#claim?.release();
  }

  dispose(): void {
    this.retire();
    this.made?.dispose?.();
    this.needs.file.release();
  }

  async #run(): Promise<void> {
    const { id, asset } = this;
    const { file } = this.needs;
    const facts = await file.facts;
    this.facts = facts;
    if (facts.type !== asset.type) {
      throw new MidplayError({ code: 'content', message: `${asset.file} is a ${nouns[facts.type]}.` });
    }
    if (this.#isDisposed || !this.#isGranted(facts)) return;
    const decoded = await file.decode();
    this.pieces = decoded.pieces ?? [];
    const made = this.#isDisposed ? undefined : await decoded.make(asset, id);
    if (this.#isDisposed) made?.dispose?.();
    else this.made = made;
  }

  #isGranted(facts: FileFacts): boolean {
    const { id, asset } = this;
    const { budget, sharers, onOutdated } = this.needs;
    // Each whole picture is drawn on a canvas of its own.
    const cost = costOf(asset, facts, asset.type === 'image' && !asset.frame ? 1 : sharers);
    let first: boolean | undefined;
    const onChange = () => first !== undefined && first !== this.#claim?.isGranted && onOutdated();
    this.#claim = budget.claim({ kind: assetKind, id, title: `Asset "${nameOf(asset)}"`, cost, onChange });
    budget.settle();
    first = this.#claim.isGranted;
    return first;
  }
}
