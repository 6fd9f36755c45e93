import { type Box, boxAt, middleOf, type Spot, sizeOf } from './geometry';

/** Screen pixels that are left clear round what is brought into view. */
const margin: Spot = [40, 28];

/** How the board is seen. It never changes: each move gives another. */
export class Camera {
  constructor(
    /** The element's size, in pixels. */
    readonly size: Spot = [0, 0],
    /** Where the board's origin is in the element. */
    readonly origin: Spot = [0, 0],
    /** Pixels to a unit of the board. */
    readonly zoom = 1,
  ) {}

  get view(): Box {
    return boxAt(this.toBoard([0, 0]), [this.size[0] / this.zoom, this.size[1] / this.zoom]);
  }

  toBoard([x, y]: Spot): Spot {
    return [(x - this.origin[0]) / this.zoom, (y - this.origin[1]) / this.zoom];
  }

  toElement([x, y]: Spot): Spot {
    return [this.origin[0] + x * this.zoom, this.origin[1] + y * this.zoom];
  }

  resized(size: Spot): Camera {
    return new Camera(size, this.origin, this.zoom);
  }

  panned([x, y]: Spot): Camera {
    return new Camera(this.size, [this.origin[0] + x, this.origin[1] + y], this.zoom);
  }

  /** Zooms about a spot, though no further out than it takes to see `whole` with room to spare. */
  zoomed([x, y]: Spot, factor: number, whole: Box): Camera {
    const least = Math.min(0.05, this.fitted(whole).zoom / 2, this.zoom);
    const zoom = Math.min(Math.max(this.zoom * factor, least), 2.5);
    return new Camera(this.size, this.origin, zoom).panned([x * (this.zoom - zoom), y * (this.zoom - zoom)]);
  }

  centred([x, y]: Spot, zoom = this.zoom): Camera {
    const [width, height] = this.size;
    return new Camera(this.size, [Math.round(width / 2 - x * zoom), Math.round(height / 2 - y * zoom)], zoom);
  }

  /** Shows all of a box, at its true size if there is room. */
  fitted(box: Box): Camera {
    const zoomOn = (axis: 0 | 1) => Math.max(this.size[axis] - margin[axis], 1) / sizeOf(box)[axis];
    return this.centred(middleOf(box), Math.min(zoomOn(0), zoomOn(1), 1));
  }
}
