import type { Document, Gesture, Transaction } from '../document/types';
import type { Feedback } from './feedback';

export interface EditsNeeds {
  readonly document: Document;
  readonly feedback: Feedback;
}

/** Writes to the document, and shows a refusal in the overlay instead of throwing it. */
export class Edits {
  #isUnderWay = false;

  constructor(private readonly needs: EditsNeeds) {}

  /** Whether the function of an edit is running. It may select something, and so open another tool. */
  get isUnderWay(): boolean {
    return this.#isUnderWay;
  }

  /** Returns whether the edit was made. */
  edit(label: string, change: (tx: Transaction) => void): boolean {
    const { document, feedback } = this.needs;
    return feedback.attempt(() =>
      document.edit(label, (tx) => {
        this.#isUnderWay = true;
        try {
          change(tx);
        } finally {
          this.#isUnderWay = false;
        }
      }),
    );
  }

  begin(label: string): Gesture {
    const { document, feedback } = this.needs;
    const gesture = document.begin(label);
    return { ...gesture, preview: (change) => void feedback.attempt(() => gesture.preview(change)) };
  }
}
