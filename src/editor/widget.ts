import { el } from './dom';

/** A piece of the overlay that follows the editor's state. `refresh` runs every frame, so it must be cheap. */
export interface Widget {
  readonly element: HTMLElement;
  refresh?(): void;
  dispose?(): void;
}

/** A widget that always needs refreshing. */
export interface LiveWidget extends Widget {
  refresh(): void;
}

/** Several widgets in one element, which refreshes them all. The class `actions` lays them out as a row of buttons. */
export function createRow(className: string, widgets: readonly Widget[]): LiveWidget {
  return {
    element: el('div', className, ...widgets.map(({ element }) => element)),
    refresh() {
      for (const widget of widgets) widget.refresh?.();
    },
  };
}
