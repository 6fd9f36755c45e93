import type { Command } from 'midplay/editor/shell';
import { elementTypes, hudElementKind, hudSceneKind } from '../../kind';
import type { EditedHud } from '../edited-hud';
import { createElement, createScene } from '../edits/create';
import { layerIcon, sceneIcon, templates } from '../edits/templates';

/** Registers the commands that add a scene and each type of element. */
export function addAdding(hud: EditedHud): Command[] {
  const { tool } = hud;
  const scene: Command = {
    name: 'hud.add.scene',
    label: 'Add scene',
    hint: 'A screen to open from a button, such as a menu. A game’s first is its HUD',
    icon: sceneIcon,
    disabled: () => tool.cannotAdd(hudSceneKind),
    run: () => createScene(hud),
  };
  const layer: Command = {
    ...scene,
    name: 'hud.add.layer',
    label: 'Add layer',
    hint: 'A scene that shows with the others, and leaves them their input',
    icon: layerIcon,
    run: () => createScene(hud, { isLayer: true }),
  };
  const elements = elementTypes.map((type) => ({
    name: `hud.add.${type}`,
    label: `Add ${templates[type].noun ?? type}`,
    hint: [templates[type].hint ?? [], 'It goes inside the selected panel or group'].flat().join('. '),
    icon: templates[type].icon,
    disabled: () => tool.cannotAdd(hudElementKind),
    run: () => createElement(hud, type),
  }));
  return [scene, layer, ...elements].map(tool.command);
}
