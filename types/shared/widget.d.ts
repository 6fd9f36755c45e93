/** A piece of the overlay that follows the editor's state. `refresh` runs every frame, so it must be cheap. */
interface Widget {
    readonly element: HTMLElement;
    refresh?(): void;
    dispose?(): void;
}
/** A widget that always needs refreshing. */
interface LiveWidget extends Widget {
    refresh(): void;
}
/** Several widgets in one element, which refreshes them all. The class `actions` lays them out as a row of buttons. */
declare function createRow(className: string, widgets: readonly Widget[]): LiveWidget;

export { createRow };
export type { LiveWidget, Widget };
