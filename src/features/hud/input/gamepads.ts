import type { Menu, MenuCommand } from './menu';

/** The standard mapping's buttons, and the axis and sign of the left stick that do the same. */
const padCommands: readonly [MenuCommand, button: number, axis?: number, sign?: number][] = [
  ['accept', 0],
  ['back', 1],
  ['up', 12, 1, -1],
  ['down', 13, 1, 1],
  ['left', 14, 0, -1],
  ['right', 15, 0, 1],
];

/** Only the axis that the stick leans along most counts, or moving down a menu would also move its sliders. */
const leans = ({ axes }: Gamepad, axis: number, sign: number) =>
  (axes[axis] ?? 0) * sign > 0.6 && Number(Math.abs(axes[1] ?? 0) >= Math.abs(axes[0] ?? 0)) === axis;

/** The buttons and sticks of these have no agreed numbers, so any of them might be taken for a press. */
const otherMappings = new Set<GamepadMappingType>(['', 'xr-standard']);

function gamepadsOf({ navigator }: Window): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad && !otherMappings.has(pad.mapping) ? pad : []));
  } catch {
    // The call is missing on an insecure page, and throws where a portal's permissions policy denies it.
    return [];
  }
}

/** Returns what polls the gamepads, to be called once a frame. */
export function gamepadPoller(page: Window, menu: Menu): (seconds: number) => void {
  /** The seconds until each held command repeats. */
  const held = new Map<MenuCommand, number>();
  let wasOpen = false;
  return (seconds) => {
    const { isOpen } = menu;
    const pads = isOpen ? gamepadsOf(page) : [];
    for (const [command, button, axis = 0, sign = 0] of padCommands) {
      const wait = held.get(command);
      if (!pads.some((pad) => pad.buttons[button]?.pressed || leans(pad, axis, sign))) held.delete(command);
      // What was held as the menu opened was meant for the game.
      else if (!wasOpen) held.set(command, Infinity);
      else if (wait !== undefined && wait > seconds) held.set(command, wait - seconds);
      else {
        held.set(command, wait === undefined ? 0.4 : 0.12);
        menu.command(command, { isRepeat: wait !== undefined, isGamepad: true });
      }
    }
    wasOpen = isOpen;
  };
}
