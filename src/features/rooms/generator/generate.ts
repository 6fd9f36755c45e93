import { MidplayError } from 'midplay';
import type { Room } from '../kind';
import { attempt } from './attempt';
import { Dungeon } from './dungeon';
import { whyImpossible } from './feasibility';
import { Growth } from './growth';
import { checkOptions, counted, type GenerateOptions } from './options';
import { Random } from './random';
import { finish, Shortfall } from './shortfall';
import { stockOf } from './stock';

const mostAttempts = 40;

/** How many rooms it may try in all, so that a request that can't be met ends in a time that goes by its count. */
const mostTriesFor = (count: number) => 20_000 + 150 * count;

/** Comparing so many doors or boxes takes about as long as the rest of trying a room. */
const comparisonsForTry = 1000;

/** Generates a dungeon a step at a time. It yields the share of the rooms that it has, from 0 to 1. */
export function* generateInSteps(options: GenerateOptions): Generator<number, Record<string, Room>> {
  checkOptions(options);
  const { count, loops, seed } = options;
  const stock = stockOf(options);
  const refusal = (reason: string) =>
    new MidplayError({
      code: 'unmet',
      message: `Can’t make ${counted(count, 'room')}${loops ? ` with ${counted(loops, 'loop')}` : ''}: ${reason}.`,
    });
  const impossible = whyImpossible(new Dungeon(options, stock));
  if (impossible) throw refusal(impossible);

  let best = { rooms: -1, reason: '' };
  let triesLeft = mostTriesFor(count);
  for (let failures = 0; failures < mostAttempts && triesLeft > 0; failures++) {
    const dungeon = new Dungeon(options, stock);
    let tries = dungeon.layout.rooms.size / 4;
    const spent = () => tries + dungeon.comparisons / comparisonsForTry;
    try {
      // Past a point more caution doesn't help, so it goes round again with other luck.
      for (const _ of attempt(new Growth(dungeon, new Random(`${seed} ${failures}`), failures % 5))) {
        tries++;
        if (spent() > triesLeft) throw new Shortfall(`it gave up with ${dungeon.rooms.length.toLocaleString('en')}`);
        yield dungeon.rooms.length / count;
      }
      return recordsOf(dungeon);
    } catch (error) {
      if (!(error instanceof Shortfall)) throw error;
      triesLeft -= spent();
      const rooms = Math.max(dungeon.rooms.length, error.rooms);
      const isBest = rooms > best.rooms && (triesLeft >= 0 || failures === 0);
      if (isBest) best = { rooms, reason: error.message + describeHindrances(dungeon) };
    }
  }
  throw refusal(best.reason);
}

/** The one that stopped most rooms, and any other that stopped a good share. */
function describeHindrances({ hindrances }: Dungeon): string {
  const ranked = [...hindrances].sort(([, a], [, b]) => b - a);
  const most = ranked[0]?.[1] ?? 0;
  const reasons = ranked.filter(([, count]) => count * 10 >= most).map(([reason]) => reason);
  return reasons.length > 0 ? `, as ${reasons.slice(0, 3).join(', and ')}` : '';
}

function recordsOf({ rooms, startId, endId, options }: Dungeon): Record<string, Room> {
  const { keep = {}, start } = options;
  return Object.fromEntries(
    rooms.map(({ id, room }) => {
      if (Object.hasOwn(keep, id)) return [id, room];
      if (id === startId) return [id, { ...room, name: start === undefined ? '' : 'Start', start: true }];
      return [id, id === endId ? { ...room, name: 'End' } : room];
    }),
  );
}

/**
 * A dungeon of exactly `count` rooms by id, with those that are kept. None overlaps another, and each can be reached
 * from the start. It depends only on its options, on every machine. Throws for what it can't meet, with the code `unmet` and the reason.
 */
export function generateRooms(options: GenerateOptions): Record<string, Room> {
  return finish(generateInSteps(options));
}
