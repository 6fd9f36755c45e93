import type { FeatureContext } from 'midplay';
import { type Land, type LandChange, type Surface, useLand } from 'midplay/land';
import type { Object3D } from 'three';
import { type Ground, groundsBySpace, heightAt } from '../ground';
import type { Rule } from '../kind';
import { type Disturbance, overlap } from './patch';

const drops = ({ ground }: Rule) => ground !== 'none';
const readsPaint = ({ byLayer }: Rule) => byLayer !== undefined;
const readsWater = ({ aboveWater }: Rule) => aboveWater !== undefined;

function higherOf(own: Ground | undefined, terrain: Surface | undefined): Ground | undefined {
  if (!terrain) return own;
  if (!own) return (x, z) => terrain.heightAt(x, z);
  return (x, z) => {
    const ofGame = heightAt(own, x, z);
    const ofTerrain = terrain.heightAt(x, z);
    return ofGame === undefined ? ofTerrain : Math.max(ofGame, ofTerrain ?? ofGame);
  };
}

/** The game's ground and the level's terrain as one ground, in the space of `root`. */
export class Grounds {
  terrain: Surface | undefined;
  /** The higher of the two, or whichever is there. */
  ground: Ground | undefined;
  readonly land: Land;
  #own: Ground | undefined;
  #waterLevel: number | undefined;

  constructor(
    context: FeatureContext,
    private readonly root: Object3D,
    private readonly disturb: (reaches: Disturbance) => void,
    private readonly onNewGround: () => void,
  ) {
    this.land = useLand(context, (change) => this.#follow(change));
    this.#look();
  }

  setOwn(ground: Ground | undefined): void {
    this.#own = (ground && groundsBySpace.get(ground)?.(this.root)) ?? ground;
    this.#look();
    this.disturb(drops);
    this.onNewGround();
  }

  #look(): void {
    this.terrain = this.land.source?.surfaceIn(this.root);
    this.ground = higherOf(this.#own, this.terrain);
    this.#waterLevel = this.terrain?.waterLevel;
  }

  #follow(change: LandChange): void {
    const hadTerrain = !!this.terrain;
    const waterBefore = this.#waterLevel;
    this.#look();
    // With any ground at all, a rule leaves out the spots that are off it, however far away they are.
    if (hadTerrain !== !!this.terrain) {
      this.disturb((rule) => drops(rule) || readsPaint(rule) || readsWater(rule));
      this.onNewGround();
      return;
    }
    if (waterBefore !== this.#waterLevel) this.disturb(readsWater);
    const patches = this.land.source?.patchesIn(this.root, change) ?? [];
    this.disturb(
      (rule, area) =>
        (readsPaint(rule) || (change.what !== 'paint' && drops(rule))) && patches.some((patch) => overlap(patch, area)),
    );
  }
}
