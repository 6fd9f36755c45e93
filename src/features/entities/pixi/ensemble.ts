import type { FeatureContext } from 'midplay';
import type { Amounts } from 'midplay/budget';
import { FaultList, type FlatPoses, type Sprites, useFlatPoses } from 'midplay/world/pixi';
import type { Container, Matrix, PointData } from 'pixi.js';
import type { DeclaredType } from '../declared-types';
import { problemWith } from '../entry';
import { entityKind } from '../kind';
import type { Actor } from '../play/actor';
import { Ensemble } from '../play/ensemble';
import { type Extent, half, VolumeIndex } from '../play/volume-index';
import { StageFigure } from './figure';
import type { StageEntry } from './stage-entry';

type StageActor = Actor<StageEntry, StageFigure>;

const tiltFault = 'It is tilted, which in 2D only squashes it. Turn it about y alone.';

/** A volume in units, flat on the level of 0, where every point of the stage is too. */
function extentOf(pose: Matrix, unit: number): Extent {
  const x = pose.tx / unit;
  const z = pose.ty / unit;
  const across = (Math.abs(pose.a) + Math.abs(pose.c)) * half;
  const down = (Math.abs(pose.b) + Math.abs(pose.d)) * half;
  const { a, b, c, d, tx, ty } = pose.clone().invert();
  return {
    min: { x: x - across, y: 0, z: z - down },
    max: { x: x + across, y: 0, z: z + down },
    inverse: [a, 0, b, 0, 0, 1, 0, 0, c, 0, d, 0, tx / unit, 0, ty / unit, 1],
  };
}

/** The entities of a PixiJS stage. */
export class StageEnsemble extends Ensemble<StageEntry, StageFigure> {
  readonly poses: FlatPoses;
  readonly #volumes = new VolumeIndex<StageActor>();
  /** Those whose volumes may not be where the index has them. */
  readonly #touched = new Set<StageActor>();
  readonly #hidden = new Set<string>();
  readonly #ids = new WeakMap<Container, string>();

  constructor(
    context: FeatureContext,
    readonly sprites: Sprites,
    types: ReadonlyMap<string, DeclaredType>,
  ) {
    const faults = new FaultList((key, problem) => context.report(`entities ${key}`, problem));
    super(context, types, { faults, hasColliders: false });
    this.poses = useFlatPoses(context, entityKind, (ids, poses) => {
      for (const id of ids) this.#read(id, poses);
    });
    sprites.prefabs.onChange((ids) => this.noticePrefabs(ids));
    this.start();
  }

  /** As the editor's "Hide" does. `visible` is the game's. */
  hide(id: string, isHidden: boolean): void {
    this.#hidden[isHidden ? 'add' : 'delete'](id);
    const object = this.actors.get(id)?.figure.object;
    if (object) object.renderable = !isHidden;
  }

  /** The entity whose object this is. */
  entryOf(object: Container): StageEntry | undefined {
    return this.roster.get(this.#ids.get(object) ?? '');
  }

  hasPrefab(id: string): boolean {
    return this.sprites.prefabs.ids.includes(id);
  }

  protected faultOfPrefab(id: string): { code: string; fault: string } | undefined {
    const { prefabs } = this.sprites;
    return prefabs.get(id) ? undefined : { code: 'missing', fault: prefabs.whyMissing(id) };
  }

  protected costOf({ type }: StageEntry): Amounts | undefined {
    const prefab = type?.given.prefab;
    return prefab === undefined ? undefined : { sprites: this.sprites.prefabs.get(prefab)?.weight ?? 1 };
  }

  protected createFigure(actor: StageActor): StageFigure {
    const figure = new StageFigure(actor.id, this.sprites, actor.type.given.volume && (() => this.reshape(actor)));
    figure.object.renderable = !this.#hidden.has(actor.id);
    this.#ids.set(figure.object, actor.id);
    return figure;
  }

  protected reshape(actor: StageActor): void {
    if (!actor.type.given.volume) return;
    this.#touched[actor.isEnded ? 'delete' : 'add'](actor);
    if (actor.isEnded) this.#volumes.delete(actor);
  }

  protected at({ x, y }: PointData): StageActor[] {
    const unit = this.sprites.pixelsPerUnit;
    for (const actor of this.#touched) {
      const { pose, isAtHome } = actor.figure;
      const { volume } = actor.type.given;
      // The game may have scaled it to nothing.
      const hasArea = pose && pose.a * pose.d !== pose.b * pose.c;
      if (volume && actor.isEnabled && hasArea) this.#volumes.set(actor, volume, extentOf(pose, unit));
      else this.#volumes.delete(actor);
      if (isAtHome) this.#touched.delete(actor);
    }
    return this.#volumes.at({ x: x / unit, y: 0, z: y / unit });
  }

  #read(id: string, poses: FlatPoses): void {
    const stand = poses.standOf(id);
    this.roster.read(id, ({ record, owner, modAt }) => {
      if (!stand) return undefined;
      const { matrix, height } = stand;
      matrix.tx *= this.sprites.pixelsPerUnit;
      matrix.ty *= this.sprites.pixelsPerUnit;
      return { id, record, owner, modAt, matrix, height, type: this.types.get(record.type) };
    });
    const entry = stand?.isTilted ? this.roster.get(id) : undefined;
    this.report(`tilt ${id}`, entry && problemWith(entry, 'invalid', ['rotation'], tiltFault));
  }
}
