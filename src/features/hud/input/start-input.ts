import { Container } from 'pixi.js';
import type { ShownElement } from '../view/shown';
import type { Controls } from './controls';
import { gamepadPoller } from './gamepads';
import { hitAt } from './hit';
import { listenToKeys } from './keys';
import { Menu } from './menu';
import { listenToPointer, type PointerNeeds } from './pointer';

export interface InputNeeds extends Omit<PointerNeeds, 'menu'> {
  readonly page: Window;
  readonly controls: Controls;
  /** The HUD's container on the stage. */
  readonly root: Container;
  isSceneOpen(id: string): boolean;
  onDispose(cleanUp: () => void): void;
}

/** Lets the pointer, the keys and gamepads work the HUD. Returns what has to be done for them in each frame. */
export function startInput(needs: InputNeeds): (seconds: number) => void {
  const { page, listen, hud, controls } = needs;
  const menu = new Menu(hud, controls);
  needs.onDispose(listenToPointer({ ...needs, menu }));
  listenToKeys(listen, hud, menu, controls);
  // PixiJS hears a release before the HUD can, and hover too. This keeps both from the game's own objects.
  const hitArea = { contains: (x: number, y: number) => hud.isLive && hitAt(hud, controls, x, y).isTaken };
  needs.root.addChild(new Container({ eventMode: 'static', hitArea, zIndex: Number.MIN_SAFE_INTEGER }));
  const pollGamepads = gamepadPoller(page, menu);

  /** Whether a control can't be worked any more, as when a modal scene has come over it. */
  function isOutOfReach(open: ShownElement): boolean {
    const scenes = hud.scenes();
    const isCovered = scenes.slice(scenes.indexOf(open.scene) + 1).some(({ scene }) => scene.modal);
    return !hud.isLive || isCovered || !controls.isUsable(open);
  }

  return (seconds) => {
    const { open } = hud.touched;
    if (open && isOutOfReach(open)) controls.close();
    pollGamepads(seconds);
    menu.forgetClosed(needs.isSceneOpen);
    menu.focus();
  };
}
