import { type Mesh, Vector3 } from 'three';
import type { LayeredDocument } from '../../../document/document';
import type { Scope } from '../../../plumbing/scope';
import type { Region } from '../../../scene/borrow-renderer';
import { isInstanced } from '../../../scene/nodes';
import { cornerCount } from '../../../scene/shapes';
import type { PlacedBatch } from '../../../world/link';
import { measurementsOf } from '../../../world/prefabs/model';
import { isCrowdDragged } from '../../selection/crowd';
import type { Item, SharedSelection } from '../../selection/selection';
import { accent } from '../../styles/theme';
import type { Bodies } from '../bodies';
import type { GameView } from '../game-view';
import type { Pass } from '../helper-scene';
import { meshesIn } from '../pieces';
import type { Shaders } from '../shaders';
import type { Pen } from '../types';
import type { Hovering } from './hovering';
import { Mask } from './mask';
import { Rim, type RimStyle } from './rim';

/** More outlines than this would cost more than they show. */
const mostThings = 1000;
/** Of the game's own objects. A thing that would take more to draw again gets a box. */
const mostMeshes = 1000;
const mostTrianglesEach = 400_000;

const styles = { hovered: { color: '#e8f3ff', width: 1.5 }, selected: { color: accent, width: 2.25 } };

export interface OutlinesNeeds {
  readonly document: LayeredDocument;
  readonly scope: Scope;
  readonly selection: SharedSelection;
  readonly view: GameView;
  readonly bodies: Bodies;
  readonly hovering: Hovering;
  readonly shaders: Shaders;
}

/** Outlines what is hovered and what is selected: by its silhouette where its meshes are known, and else by its box. */
export class Outlines {
  readonly #masks = { hovered: new Mask(), selected: new Mask() };
  readonly #rim;

  constructor(private readonly needs: OutlinesNeeds) {
    this.#rim = new Rim(needs.view.renderer, needs.shaders);
    needs.scope.onDispose(() => {
      for (const owned of [this.#rim, ...Object.values(this.#masks)]) owned.dispose();
    });
  }

  /** Draws the boxes, and returns the passes that draw the silhouettes. */
  draw(pen: Pen, region: Region): Pass[] {
    const { document, selection, bodies, hovering } = this.needs;
    const hovered = hovering.find();
    const selected = isCrowdDragged(document, selection) ? [] : bodies.withParts(bodies.carried ?? selection.items);
    const isGroup = hovered && bodies.kinds.get(hovered.kind)?.isGroup?.(hovered.id);
    const lit = !hovered || selection.has(hovered) ? [] : isGroup ? bodies.withParts([hovered]) : [hovered];
    return [
      ...this.#outline(lit.slice(0, mostThings), 'hovered', pen, region),
      ...this.#outline(selected.slice(0, mostThings), 'selected', pen, region),
    ];
  }

  /** Call it with the renderer borrowed. A first selection then has its outline at once. */
  compileAhead(): void {
    for (const mask of Object.values(this.#masks)) this.#rim.isReadyFor(mask.createSample(), this.needs.view.camera);
  }

  #outline(items: readonly Item[], role: keyof typeof styles, pen: Pen, region: Region): Pass[] {
    const { selection, view, bodies } = this.needs;
    const style: RimStyle = styles[role];
    const meshes: Mesh[] = [];
    const placed: PlacedBatch[] = [];
    const instanced: Item[] = [];
    const boxed: Item[] = [];
    // From near its ground, a planet's outline would be a line along the horizon.
    const under = bodies.gravityAt(view.camera.getWorldPosition(new Vector3()))?.item;
    for (const item of items) {
      if (item.kind === under?.kind && item.id === under.id) continue;
      const object = bodies.kinds.get(item.kind)?.object?.(item);
      const own = object ? meshesIn(object) : [];
      const batches = object || selection.isHidden(item) ? [] : bodies.placedBy(item).filter(hasMeshes);
      const fits = meshes.length + own.length <= mostMeshes && trianglesIn(own) <= mostTrianglesEach;
      if (own.length > 0 && fits) meshes.push(...own);
      else (batches.length > 0 ? instanced : boxed).push(item);
      placed.push(...batches);
    }

    const mask = this.#masks[role];
    if (!mask.show(meshes, placed, view.camera)) boxed.push(...instanced);
    for (const item of boxed) {
      const body = bodies.kinds.get(item.kind);
      const bounds = body?.outline === false ? undefined : body?.bounds?.(item);
      if (bounds && !bounds.box.isEmpty()) pen.box(bounds.box, bounds.matrix, { color: style.color, width: 1.5 });
      // What has no box is drawn by its own tool, which knows of the selection but not of the outliner's pointer.
      const position = !bounds && role === 'hovered' && body?.pose?.(item)?.position;
      if (position) pen.dot(position, { color: style.color, size: 4 });
    }
    if (mask.isEmpty) return [];
    const { scene, camera } = this.#rim;
    const prepare = () => {
      const isReady = this.#rim.isReadyFor(mask.scene, view.camera);
      if (isReady) this.#rim.prepare(mask.scene, view.camera, region, view.height, style);
      return isReady;
    };
    return [{ scene, camera, prepare }];
  }
}

const trianglesIn = (meshes: readonly Mesh[]) =>
  meshes.reduce((sum, mesh) => sum + (cornerCount(mesh.geometry) / 3) * (isInstanced(mesh) ? mesh.count : 1), 0);

/** A bare light has none, and keeps its box. */
const hasMeshes = ({ batch }: PlacedBatch) => batch.models.some((model) => measurementsOf(model).parts.length > 0);
