import type { Command } from 'midplay/editor/shell';
import type { Brush, BrushStroke, Mode, Pointer } from 'midplay/editor/viewport';
import { type Ray, Vector3 } from 'three';
import { type LayerKey, layerKeys, terrainKind } from '../kind';
import { castAtGround, type Ground } from '../shape/cast';
import { clamp, wholeOf } from '../shape/grid';
import type { Heightfield } from '../shape/heightfield';
import { PointCache } from '../shape/point-cache';
import { Relief } from '../shape/relief';
import type { TerrainToolState } from './state';
import { type BrushName, brushNames, Stroke, type StrokeSettings } from './stroke';

interface BrushFacts {
  readonly label: string;
  readonly keys: string;
  readonly icon: string;
  readonly color: string;
  /** What a drag does, after "Drag to". */
  readonly does: string;
  /** And with Shift. */
  readonly inverted?: string;
}

const facts: Readonly<Record<BrushName, BrushFacts>> = {
  raise: {
    label: 'Raise',
    keys: 'KeyU',
    icon: 'M1.5 13.5c3.5 0 3.5-5 6.5-5s3 5 6.5 5M8 6V1.5M6 3.5l2-2 2 2',
    color: '#7ee08a',
    does: 'raise the ground',
    inverted: 'lowers it',
  },
  lower: {
    label: 'Lower',
    keys: 'KeyJ',
    icon: 'M1.5 8.5c3.5 0 3.5 5 6.5 5s3-5 6.5-5M8 2.5V9M6 7l2 2 2-2',
    color: '#ffb454',
    does: 'lower the ground',
    inverted: 'raises it',
  },
  smooth: {
    label: 'Smooth',
    keys: 'KeyO',
    icon: 'M1.5 6l2.5-3 2.5 3.5L9.5 3l2 3 3-2.5M1.5 12c4-4 8 3 13-1',
    color: '#5fe0e6',
    does: 'smooth the ground',
  },
  flatten: {
    label: 'Flatten',
    keys: 'KeyI',
    icon: 'M1.5 13.5L4.5 8h7l3 5.5M8 1.5V6M6 4l2 2 2-2',
    color: '#f4e26a',
    does: 'level the ground to the height where you press',
  },
  paint: {
    label: 'Paint',
    keys: 'KeyB',
    icon: 'M14 2L7 8.5l1 1zM7 8.5C3 8 5 12.5 2 13.5c4 1 7-1 6-4',
    color: '#ffffff',
    does: 'paint the layer',
    inverted: 'takes it off',
  },
  hole: {
    label: 'Hole',
    keys: 'KeyK',
    icon: 'M1.5 13.5l2-10h9l2 10zM8 6.5a3 2 0 1 0 .01 0',
    color: '#ff7b8a',
    does: 'cut a hole',
    inverted: 'fills it in',
  },
  erase: {
    label: 'Erase',
    keys: 'KeyN',
    icon: 'M6 13.5L2 9.5l7-7 5 5-6 6zM5 6.5l5 5M8 13.5h6',
    color: '#c79bff',
    does: 'take back what brushes have done',
  },
};

/** In cells, across. A smaller brush could miss every grid point, and a larger one would drop frames. */
const leastSize = 2;
const mostSize = 128;

/** The ground as it is now, whatever becomes of it. A stroke that followed its own work would depend on the frame rate. */
function frozen({ relief, baseAt }: Heightfield): Ground {
  const still = new Relief(relief.partsAround(wholeOf(relief.grid)));
  return { grid: relief.grid, pointAt: new PointCache((i, j) => still.heightAt(i, j, baseAt(i, j))).at };
}

/** The terrain tool's brushes: their settings, their commands, and the mode that paints with them. */
export class Brushes {
  readonly settings: {
    size: number;
    strength: number;
    falloff: number;
    layer: LayerKey;
    erases: StrokeSettings['erases'];
  } = {
    size: 32,
    strength: 0.5,
    falloff: 0.8,
    layer: '1',
    erases: 'all',
  };
  readonly commands: readonly Command[];
  #name: BrushName = 'raise';
  readonly #mode: Mode;

  constructor(private readonly state: TerrainToolState) {
    const { tool, viewport } = state;
    this.#mode = viewport.brush(this.#describe());
    this.commands = brushNames.map((name) =>
      tool.command({
        name: `terrain.${name}`,
        label: facts[name].label,
        icon: facts[name].icon,
        hint: `Drag to ${facts[name].does}`,
        keys: facts[name].keys,
        disabled: state.cannotBrush,
        pressed: () => this.chosen === name,
        run: () => this.choose(this.chosen === name ? undefined : name),
      }),
    );
    const resize = (name: string, label: string, keys: string, by: number) =>
      tool.command({
        name,
        label,
        keys,
        when: () => !!this.chosen,
        run: () => Object.assign(this, { size: this.size * by }),
      });
    resize('terrain.smallerBrush', 'Smaller brush', 'BracketLeft', 0.8);
    resize('terrain.largerBrush', 'Larger brush', 'BracketRight', 1.25);
    tool.onUpdate(() => {
      if (this.chosen && state.cannotBrush()) this.choose(undefined);
    });
  }

  get chosen(): BrushName | undefined {
    return this.state.viewport.mode === this.#mode ? this.#name : undefined;
  }

  /** The least and the most that `size` may be on this terrain. */
  get sizes(): readonly [least: number, most: number] {
    const { cell = 1 } = this.state.terrain ?? {};
    return [leastSize * cell, mostSize * cell];
  }

  /** Across, in the terrain's units. */
  get size(): number {
    return clamp(this.settings.size, ...this.sizes);
  }

  set size(size: number) {
    this.settings.size = Number(clamp(size, ...this.sizes).toPrecision(3));
  }

  choose(name: BrushName | undefined): void {
    this.#name = name ?? this.#name;
    this.state.viewport.mode = name && this.#mode;
  }

  #describe(): Brush {
    const brushes = this;
    const { state, settings } = this;
    const { space } = state;
    return {
      get radius() {
        return (brushes.size / 2) * space.matrix.getMaxScaleOnAxis();
      },
      get falloff() {
        return brushes.chosen === 'hole' ? 0 : settings.falloff;
      },
      get color() {
        return facts[brushes.chosen ?? 'raise'].color;
      },
      hint: () => {
        const { does, inverted } = facts[this.#name];
        if (this.#isOverruled())
          return 'A road, or the game, levels the ground here. Sculpting shows only where that ends.';
        return `Drag to ${does}. ${inverted ? `Shift ${inverted}. ` : ''}[ and ] change the size.`;
      },
      pointOn: (ray) => this.#pointOn(this.#ground, ray),
      heightNear(...point) {
        const [x, , z] = space.fromWorld(point);
        const height = state.view?.field.groundAt(x, z);
        return height === undefined ? undefined : space.toWorld([x, height, z])[1];
      },
      begin: (pointer) => this.#begin(pointer),
    };
  }

  /** The ground as it is now, across its holes too, so that those can be filled. */
  get #ground(): Ground | undefined {
    const field = this.state.view?.field;
    return field && { grid: field.relief.grid, pointAt: field.pointAt };
  }

  #pointOn(ground: Ground | undefined, ray: Ray): Vector3 | undefined {
    const { space } = this.state;
    const hit = ground && castAtGround(ground, space.ray(ray));
    return hit && new Vector3(...space.toWorld(hit.point));
  }

  /** Whether a strip would hide what the chosen brush does under the pointer. */
  #isOverruled(): boolean {
    const { viewport, space, view } = this.state;
    const sculpts = !['paint', 'hole', 'erase'].includes(this.#name);
    const point = sculpts && viewport.pointer && this.#pointOn(this.#ground, viewport.pointer.ray);
    if (!point || !view) return false;
    const { strips, grid } = view.field.relief;
    const [i = 0, , j = 0] = space.fromWorld(point).map((part) => Math.round(part / grid.cell));
    return strips.level(i, j, 0) === strips.level(i, j, 1);
  }

  #begin({ shiftKey }: Pointer): BrushStroke | undefined {
    const { tool, space, id, terrain, view } = this.state;
    if (id === undefined || !terrain || !view) return undefined;
    const { field } = view;
    const stroke = new Stroke(
      { terrain, grid: field.relief.grid, baseAt: field.baseAt },
      {
        ...this.settings,
        brush: this.#name,
        radius: this.size / 2,
        layer: layerKeys.indexOf(this.settings.layer),
        isInverted: shiftKey,
      },
    );
    const ground = frozen(field);
    const gesture = tool.begin(this.#name === 'hole' ? 'Cut a hole' : `${facts[this.#name].label} terrain`);
    return {
      pointOn: (ray) => this.#pointOn(ground, ray),
      dab(at, pressure) {
        const [x, , z] = space.fromWorld(at);
        stroke.dab(x, z, pressure);
      },
      show: () => gesture.preview((tx) => tx.change(terrainKind, id, stroke.changes())),
      finish: () => gesture.commit(),
      cancel: () => gesture.cancel(),
    };
  }
}
