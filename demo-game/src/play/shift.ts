import type { Object3D } from 'three';
import { padRadius } from '../art/outpost';
import type { Player } from './player';

/** One go at the game: its rules, its clock and its score. */
export class Shift {
  rules = {
    startSeconds: 45,
    secondsPerParcel: 7,
    pointsPerParcel: 100,
    /** Percent of a full tank: per second, and per bubble. */
    air: { breathing: 2.5, jetpack: 13, bubble: 20 },
    thanks: 'Signed for!',
  };

  phase: 'start' | 'running' | 'results' = 'start';
  seconds = this.rules.startSeconds;
  air = 100;
  score = 0;
  best = 0;
  parcels = 0;
  /** The latest news for the HUD. Each piece is a new object. */
  news = { text: '' };

  constructor(
    private readonly player: Player,
    private readonly outposts: readonly Object3D[],
  ) {}

  get destination(): Object3D | undefined {
    return this.outposts[(this.parcels + 1) % this.outposts.length];
  }

  get distance(): number {
    return this.destination?.position.distanceTo(this.player.position) ?? Infinity;
  }

  start() {
    this.phase = 'running';
    this.seconds = this.rules.startSeconds;
    this.air = 100;
    this.score = this.parcels = 0;
    this.#announce('Follow the beacon');
  }

  catchBubble() {
    this.air = Math.min(this.air + this.rules.air.bubble, 100);
    this.score += 10;
  }

  loseAir(percent: number) {
    if (this.phase === 'running') this.air = Math.max(this.air - percent, 0);
  }

  reward(points: number, news: string) {
    this.score += points;
    this.#announce(`${news}  +${points}`);
  }

  update(seconds: number) {
    if (this.phase !== 'running') return;
    const { breathing, jetpack } = this.rules.air;
    this.seconds = Math.max(this.seconds - seconds, 0);
    this.air = Math.max(this.air - (breathing + (this.player.isJetting ? jetpack : 0)) * seconds, 0);
    if (this.distance < padRadius) this.#deliver();
    else if (this.seconds === 0) this.#finish('Out of time');
    else if (this.air === 0) this.#finish('Out of air');
  }

  #deliver() {
    const { pointsPerParcel, secondsPerParcel, thanks } = this.rules;
    // Air left over is a tip, so the jetpack trades points for time.
    const points = pointsPerParcel + Math.round(this.air);
    this.parcels++;
    this.score += points;
    this.seconds += secondsPerParcel;
    this.air = Math.min(this.air + 40, 100);
    this.#announce(`${thanks}  +${points}  ·  +${secondsPerParcel} s`);
  }

  #finish(reason: string) {
    this.phase = 'results';
    this.best = Math.max(this.best, this.score);
    this.#announce(reason);
  }

  #announce(text: string) {
    this.news = { text };
  }
}
