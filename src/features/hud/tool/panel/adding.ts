import type { Command } from 'midplay/editor/shell';
import { elementTypes, hudElementKind, hudSceneKind } from '../../kind';
import type { EditedHud } from '../edited-hud';
import { createElement, createScene, sceneIcon, templates } from '../edits/create';

/** Registers the commands that add a scene and each type of element. */
export function addAdding(hud: EditedHud): Command[] {
  const { tool } = hud;
  const scene: Command = {
    name: 'hud.add.scene',
    label: 'Add scene',
    icon: sceneIcon,
    disabled: () => tool.cannotAdd(hudSceneKind),
    run: () => createScene(hud),
  };
  const elements = elementTypes.map((type) => ({
    name: `hud.add.${type}`,
    label: `Add ${type}`,
    hint: 'Inside the selected panel or group',
    icon: templates[type].icon,
    disabled: () => tool.cannotAdd(hudElementKind),
    run: () => createElement(hud, type),
  }));
  return [scene, ...elements].map(tool.command);
}
