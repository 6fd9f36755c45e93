import type { Midplay, Moddable } from 'midplay';
import type { Hud } from 'midplay/hud';
import { modLevels } from 'midplay/mods';
import { objects } from 'midplay/objects';
import { Vector3 } from 'three';
import type { Game } from './play/game';
import type { World } from './world/world';

export const levels = {
  moon: async () => (await import('../levels/moon.json')).default,
  frontier: async () => (await import('../levels/frontier.json')).default,
};

/** The level that the address names, or else the moon. One that was made in the editor is a file beside the others. */
export async function fetchFirstLevel(): Promise<{ id: string; file: object }> {
  const id = new URLSearchParams(location.search).get('level') ?? 'moon';
  if (id === 'moon' || id === 'frontier') return { id, file: await levels[id]() };
  const response = import.meta.env.DEV ? await fetch(`levels/${encodeURIComponent(id)}.json`) : undefined;
  const file = await response?.json().catch(() => undefined);
  return file?.id === id ? { id, file } : { id: 'moon', file: await levels.moon() };
}

/** Keeps the level in the address, so that a reload comes back to it. */
export function keepLevelInAddress(midplay: Midplay<object>) {
  midplay.on('level', ({ id }) => {
    const address = new URL(location.href);
    address.searchParams.set('level', id);
    history.replaceState(history.state, '', address);
  });
}

/** Players may build and recolour anything, but the rules of a shift and the game's own objects are ours. */
export const moddable: Moddable = {
  values: ['player.speed', 'player.jumpHeight', 'player.gravity', 'player.suit', 'player.jetpack', 'camera', 'light'],
  curves: true,
  scatters: true,
  props: true,
  groups: true,
  prefabs: true,
  entities: true,
  rooms: true,
  hudScenes: true,
  hudElements: true,
  hudStyles: true,
  gradients: true,
  noise: true,
  terrains: true,
  planets: true,
  assets: true,
  levels: true,
};

/** A level that a mod adds, or that the player is making, is known only once Midplay has started. */
export async function resumeModLevel(midplay: Midplay<object>) {
  const wanted = new URLSearchParams(location.search).get('level');
  const level = modLevels(midplay.mods).find(({ id }) => id === wanted);
  if (level) await midplay.loadLevel(level.file);
}

/** The main menu's way to the next level: the game's own, and then those of mods. */
export function offerTravel(midplay: Midplay<object>, firstLevel: string, ui: Hud, game: Game) {
  function next() {
    const moon = { id: 'moon', name: 'Moon Base', fetch: levels.moon };
    const ofMods = modLevels(midplay.mods).map((level) => ({ ...level, fetch: async () => level.file }));
    const all = [moon, { id: 'frontier', name: 'the Frontier', fetch: levels.frontier }, ...ofMods];
    return all[all.findIndex(({ id }) => id === ui.get('level')) + 1] ?? moon;
  }
  const nameNext = () => ui.set({ elsewhere: next().name });
  function arrive(level: string) {
    ui.set({ level });
    nameNext();
  }
  arrive(firstLevel);
  midplay.on('level', ({ id }) => arrive(id));
  midplay.on('problems', nameNext);
  ui.on('travel', () => {
    next().fetch().then(midplay.loadLevel).then(game.quit).catch(console.error);
  });
}

/** What the game does when the editor acts, and the pause menu's switch for debug mode. */
export function followEditor(midplay: Midplay<object>, ui: Hud, game: Game, world: World) {
  midplay.use(objects({ scene: world.scene })).on('change', world.measureOutposts);
  world.measureOutposts();

  midplay.on('play', ({ point, direction: [x, , z] }) => {
    if (game.shift.phase !== 'running') game.restart();
    game.player.placeAt(new Vector3(...point));
    game.chase.reset(Math.atan2(-x, -z));
  });

  ui.set({ debug: midplay.debugMode });
  ui.onChange('debug', (isOn) => {
    if (midplay.debugMode === Boolean(isOn)) return;
    midplay.debugMode = Boolean(isOn);
    if (isOn) midplay.open().catch(console.error);
  });
}
