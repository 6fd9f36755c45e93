import type { FeatureContext } from 'midplay';
import type { Amounts } from 'midplay/budget';
import {
  costOfCopy,
  entitiesIn,
  FaultList,
  lendLight,
  type Placements,
  type Poses,
  useContents,
  usePoses,
} from 'midplay/world';
import type { Vector3Like } from 'three';
import type { Entry } from '../entry';
import { entityKind } from '../kind';
import type { Actor } from '../play/actor';
import { Ensemble } from '../play/ensemble';
import { Figure } from './figure';
import { HeldEntities } from './held-entities';
import { Homes, keyOfOwner } from './homes';
import type { PlacedEntry, SceneType } from './placed-entry';
import { Shapes } from './shapes';

type SceneActor = Actor<PlacedEntry, Figure>;

/** The entities of a three.js scene, with those inside placed prefabs. */
export class SceneEnsemble extends Ensemble<PlacedEntry, Figure> {
  readonly poses: Poses;
  readonly #homes;
  readonly #contents;
  readonly #shapes;
  /** The actors by the record that each comes from, until one comes or goes. */
  #byOwner?: Map<string, SceneActor[]>;

  constructor(
    context: FeatureContext,
    readonly placements: Placements,
    override readonly types: ReadonlyMap<string, SceneType>,
  ) {
    const faults = new FaultList((key, problem) => context.report(`entities ${key}`, problem));
    super(context, types, { faults, hasColliders: true });
    const { roster, report } = this;
    const { root } = placements;
    const contents = useContents(context);
    this.#contents = contents;
    this.#shapes = new Shapes(contents, root);
    this.#homes = new Homes(root.parent ?? root);
    context.onDispose(() => this.#homes.root.removeFromParent());
    this.poses = usePoses(context, entityKind, {
      root,
      show(ids, poses) {
        for (const id of ids) {
          const matrix = poses.matrixOf(id);
          roster.read(
            id,
            ({ record, owner, modAt }) => matrix && { id, record, owner, modAt, matrix, type: types.get(record.type) },
          );
        }
      },
      carry: (ids, poses) => {
        for (const id of ids) {
          const entry = roster.own.get(id);
          const matrix = poses.matrixOf(id);
          if (entry && matrix) this.#carry(roster.own.set(id, { ...entry, matrix }).get(id));
        }
        this.publish();
      },
    });
    const onChange = (id: string) => {
      if (this.poses.isCarrying) this.#carry(roster.held.get(id));
      roster.notice(id);
    };
    new HeldEntities({ document: context.document, contents, root, types, report, entries: roster.held, onChange });
    placements.on('prefabs', (ids) => this.noticePrefabs(ids));
    placements.on('hide', ({ record, isHidden }) => {
      const objects = this.#ownedBy(record).flatMap(({ figure }) => figure.made ?? []);
      this.#homes.hide(record, isHidden, objects);
    });
    this.start();
  }

  hasPrefab(id: string): boolean {
    return this.placements.prefabs.find(id) !== undefined;
  }

  protected faultOfPrefab(id: string): { code: string; fault: string } | undefined {
    const { prefabs } = this.placements;
    const model = prefabs.get(id);
    if (!model) return { code: 'missing', fault: prefabs.whyMissing(id) };
    const fault =
      'Their prefab holds entities, which spawn only where it is placed as a prop, by a curve or as a room.';
    return entitiesIn(model).length > 0 ? { code: 'invalid', fault } : undefined;
  }

  protected costOf({ type, modAt }: PlacedEntry): Amounts | undefined {
    const prefab = type?.given.prefab;
    const model = prefab === undefined ? undefined : this.placements.prefabs.get(prefab);
    // Each copy is drawn by itself, so a mod's all count as clones.
    return model && { ...costOfCopy(model), ...(modAt(['type']) !== undefined && { clones: 1 }) };
  }

  protected createFigure(actor: SceneActor): Figure {
    const { prefab, volume } = actor.type.given;
    const { matrix, owner } = actor.entry;
    this.#byOwner = undefined;
    return new Figure(matrix, {
      prefabs: this.placements.prefabs,
      home: () => this.#homes.of(owner),
      lendLight: (light) => lendLight(this.placements, light),
      onTouch: prefab !== undefined || volume ? () => this.#shapes.touch(actor) : undefined,
    });
  }

  protected reshape(actor: SceneActor): void {
    if (actor.isEnded) this.#byOwner = undefined;
    this.#shapes.reshape(actor);
  }

  protected at(point: Vector3Like): SceneActor[] {
    return this.#shapes.at(point);
  }

  /** For the entities inside prefabs, whichever feature places them and whenever that was started. */
  protected override gather(): void {
    this.#contents.catchUp();
  }

  protected override publish(): void {
    this.#shapes.publish();
  }

  /** Its planet has turned, which is no edit: the game isn't told, and whatever it has done to the object stays. */
  #carry(entry: PlacedEntry | undefined): void {
    const actor = entry && this.actors.get(entry.id);
    if (!actor) return;
    actor.entry = { ...actor.entry, matrix: entry.matrix };
    actor.figure.carry(entry.matrix);
    actor.fields = actor.figure.fieldsOf(actor.entry);
    this.reshape(actor);
  }

  #ownedBy(owner: Entry['owner']): readonly SceneActor[] {
    if (!this.#byOwner) {
      this.#byOwner = new Map();
      for (const actor of this.actors.values()) {
        const key = keyOfOwner(actor.entry.owner);
        if (!this.#byOwner.get(key)?.push(actor)) this.#byOwner.set(key, [actor]);
      }
    }
    return this.#byOwner.get(keyOfOwner(owner)) ?? [];
  }
}
