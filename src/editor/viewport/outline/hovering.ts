import { Matrix4 } from 'three';
import type { Emitter } from '../../../plumbing/events';
import type { EditorEvents } from '../../events';
import type { Redraw } from '../../redraw';
import type { Item } from '../../selection/selection';
import type { Bodies } from '../bodies';
import type { GameView } from '../game-view';
import type { Pointing } from '../pointing';

export interface HoveringNeeds {
  readonly events: Emitter<EditorEvents>;
  readonly redraw: Redraw;
  readonly view: GameView;
  readonly bodies: Bodies;
  readonly pointing: Pointing;
}

/** Knows what the pointer is on, in the world or in the outliner. */
export class Hovering {
  #row?: Item;
  #found: { readonly key: string; readonly item?: Item } = { key: '' };
  readonly #lastView = new Matrix4();

  constructor(private readonly needs: HoveringNeeds) {
    needs.events.on('hover', (item) => {
      this.#row = item;
      needs.redraw.requestFrame();
    });
    // A row that goes from under the pointer is never left.
    needs.events.on('capture', () => {
      this.#row = undefined;
    });
  }

  /** Call it once a frame. It picks only when something has changed, and never while the camera moves. */
  find(): Item | undefined {
    const { redraw, view, bodies, pointing } = this.needs;
    const { projectionMatrix, matrixWorldInverse } = view.camera;
    const seen = projectionMatrix.clone().multiply(matrixWorldInverse);
    const hasMoved = !seen.equals(this.#lastView);
    this.#lastView.copy(seen);
    const pointer = hasMoved ? undefined : pointing.idlePointer;
    const key = pointer ? [pointer.x, pointer.y, redraw.revision].join() : '';
    if (key !== this.#found.key) this.#found = { key, item: pointer && bodies.peek(pointer.ray) };
    return this.#row ?? this.#found.item;
  }
}
