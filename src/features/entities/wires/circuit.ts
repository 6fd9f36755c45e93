import { type Entry, nameOf, problemWith, type Report } from '../entry';
import { Delays } from './delays';
import type { End } from './ends';
import { type LiveWire, LiveWires } from './live-wires';

/** How many wires with no delay may set one another off in a chain. */
const deepest = 32;

/** How many firings there may be in a frame, and how many may wait on a delay. Mods can't use up the game's. */
const allowances = { game: 10_000, mods: 1_000 };

type Payer = keyof typeof allowances;

const limitOf = (payer: Payer) =>
  `${payer === 'mods' ? 'Mods' : 'A level'} may have ${allowances[payer].toLocaleString('en')}`;
const tooDeep = () => `set one another off ${deepest} deep, so they were stopped. Take one out, or give it a delay.`;
const tooOften = (payer: Payer) => `fired too often, so some firings were dropped. ${limitOf(payer)} in a frame.`;
const tooManyWaiting = (payer: Payer) =>
  `left too many firings on a delay, so some were dropped. ${limitOf(payer)} waiting.`;

interface Firing {
  readonly live: LiveWire;
  /** A mod's wire pays for all that it sets off, even through the game's own wires. */
  readonly payer: Payer;
}

export interface CircuitNeeds {
  /** Does a wire's action. It mustn't throw. */
  act(live: LiveWire): void;
  readonly report: Report;
  requestFrame(): void;
}

/** Carries events along wires, and stops those that loop. */
export class Circuit {
  readonly wires = new LiveWires();
  readonly #delays = new Delays<Firing>();
  /** The firings under way, outermost first. */
  readonly #chain: Firing[] = [];
  /** The wires of the loops in that chain. They stay still until it ends. */
  readonly #stopped = new Set<LiveWire>();
  /** By the key of each problem, the wires that it is about. */
  readonly #faults = new Map<string, readonly LiveWire[]>();
  #fired = { game: 0, mods: 0 };
  #waiting = { game: 0, mods: 0 };
  #held: (() => void)[] | undefined;
  /** Goes up at each reset, which ends what was under way. */
  #round = 0;
  #hasLostWires = false;

  constructor(private readonly needs: CircuitNeeds) {}

  /** Seconds of game time. */
  get now(): number {
    return this.#delays.now;
  }

  /** Whether no wire is in the middle of its action. */
  get isIdle(): boolean {
    return this.#chain.length === 0;
  }

  set(id: string, entry: Entry | undefined): void {
    if (this.wires.set(id, entry)) this.#hasLostWires = true;
  }

  /** Fires the wires that wait for an event. */
  signal(source: End, event: string): void {
    if (this.#held) {
      this.#held.push(() => this.signal(source, event));
      return;
    }
    const round = this.#round;
    const inherited = this.#chain.at(-1)?.payer;
    for (const live of this.wires.from(source, event)) {
      const payer = live.isModded ? 'mods' : (inherited ?? 'game');
      if (round !== this.#round) return;
      // Even a wire that doesn't fire counts, or a flood could go on looking at thousands.
      if (this.#fired[payer]++ < allowances[payer]) this.#setOff({ live, payer });
      else {
        this.#refuse(`rate ${payer}`, live, () => tooOften(payer));
        if (payer === inherited) return;
      }
    }
  }

  /** Keeps back the events of a job until it is done, since their targets may have yet to spawn. */
  hold(job: () => void): void {
    const held: (() => void)[] = [];
    this.#held = held;
    try {
      job();
    } finally {
      this.#held = undefined;
    }
    const round = this.#round;
    for (const signal of held) if (round === this.#round) signal();
  }

  /** Starts a frame. */
  advance(seconds: number): void {
    this.#fired = { game: 0, mods: 0 };
    if (this.#hasLostWires) this.#forgetLost();
    if (!(seconds > 0)) return;
    const round = this.#round;
    this.#delays.advance(seconds, (firing) => {
      if (round !== this.#round) return;
      this.#waiting[firing.payer]--;
      if (!firing.live.isGone) this.#act(firing);
    });
    if (this.#delays.size > 0) this.needs.requestFrame();
  }

  /** Drops what is waiting, and forgets what has fired. */
  reset(): void {
    this.#round++;
    this.#held?.splice(0);
    this.#delays.drop();
    this.#waiting = { game: 0, mods: 0 };
    for (const live of this.wires.all()) Object.assign(live, { isSpent: false, firedAt: -Infinity });
    for (const key of this.#faults.keys()) this.needs.report(key);
    this.#faults.clear();
  }

  #setOff(firing: Firing): void {
    const { live } = firing;
    const { wire } = live;
    if (live.isSpent || live.isGone || this.#stopped.has(live) || !this.#admits(firing)) return;
    live.isSpent = wire.once;
    if (wire.delay === 0) this.#act(firing);
    else {
      live.firedAt = this.now;
      this.#waiting[firing.payer]++;
      this.#delays.add(firing, wire.delay);
      this.needs.requestFrame();
    }
  }

  /** Whether a firing is within the limits. If it isn't, that is reported. */
  #admits({ live, payer }: Firing): boolean {
    if (live.wire.delay > 0 && this.#waiting[payer] >= allowances[payer]) {
      return this.#refuse(`waiting ${payer}`, live, () => tooManyWaiting(payer));
    }
    if (live.wire.delay > 0 || this.#chain.length < deepest) return true;
    const involved = this.#loopOf(live);
    for (const each of involved) this.#stopped.add(each);
    const [key] = involved.map(({ holder, id }) => `depth ${holder.id} ${id}`).sort();
    return this.#refuse(String(key), live, tooDeep);
  }

  /** The wires that the chain has been through more than once, or else just the one that would lengthen it. */
  #loopOf(next: LiveWire): LiveWire[] {
    const chain = [...this.#chain.map(({ live }) => live), next];
    const repeated = chain.filter((live, index) => chain.indexOf(live) < index);
    return repeated.length > 0 ? [...new Set(repeated)] : [next];
  }

  #refuse(key: string, live: LiveWire, describe: () => string): false {
    if (this.#faults.has(key)) return false;
    const chain = [...this.#chain.map((firing) => firing.live), live];
    const involved = this.#loopOf(live);
    const names = [...new Set(involved.map(({ holder }) => `"${nameOf(holder)}"`))];
    const named = names.length > 5 ? [...names.slice(0, 5), `${names.length - 5} more`] : names;
    const blamed = chain.find(({ isModded }) => isModded) ?? involved[0] ?? live;
    const message = `The wires of ${new Intl.ListFormat('en').format(named)} ${describe()}`;
    this.#faults.set(key, [blamed, ...involved]);
    this.needs.report(key, { ...problemWith(blamed.holder, 'loop', ['wires', blamed.id], ''), message });
    return false;
  }

  #act(firing: Firing): void {
    firing.live.firedAt = this.now;
    this.#chain.push(firing);
    this.needs.act(firing.live);
    this.#chain.pop();
    if (this.#chain.length === 0) this.#stopped.clear();
  }

  #forgetLost(): void {
    this.#hasLostWires = false;
    this.#delays.drop(({ live, payer }) => {
      if (live.isGone) this.#waiting[payer]--;
      return live.isGone;
    });
    for (const [key, involved] of this.#faults) {
      // Any wire may have fed a flood, and one that goes on is reported again.
      if (key.startsWith('depth') && !involved.some(({ isGone }) => isGone)) continue;
      this.#faults.delete(key);
      this.needs.report(key);
    }
  }
}
