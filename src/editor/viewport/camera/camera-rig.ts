import type { Emitter } from '../../../plumbing/events';
import type { PlayState } from '../../../runtime/editor-host';
import type { MidplayEvents } from '../../../runtime/midplay-events';
import type { CreateButton } from '../../button';
import type { Command } from '../../command';
import type { EditorEvents } from '../../events';
import type { Feedback } from '../../feedback';
import type { Menus } from '../../frame/menus';
import type { Hint } from '../../frame/messages';
import type { Keymap } from '../../input/keymap';
import type { Widget } from '../../widget';
import { viewportIcons } from '../icons';
import type { Shaders } from '../shaders';
import { Bookmarks } from './bookmarks';
import { explainHiddenFogEdits } from './fog-notice';
import { GameRender } from './game-render';
import { Grid } from './grid';
import { Navigation, type NavigationNeeds } from './navigation';
import { Steering } from './steering';
import { addViewCommands } from './view-commands';
import { createViewCorner } from './view-corner';

export interface CameraRigNeeds extends NavigationNeeds {
  readonly state: PlayState;
  readonly gameEvents: Emitter<MidplayEvents>;
  readonly events: Emitter<EditorEvents>;
  readonly keymap: Keymap;
  readonly feedback: Feedback;
  readonly menus: Menus;
  readonly createButton: CreateButton;
  readonly hints: Hint[];
  readonly shaders: Shaders;
  readonly snap: { readonly grid: number };
}

export interface CameraRig {
  readonly navigation: Navigation;
  readonly steering: Steering;
  readonly gameRender: GameRender;
  /** For the rail. */
  readonly commands: readonly Command[];
  readonly corner: Widget;
}

/** Builds the camera's parts, and keeps them in step with the game. */
export function createCameraRig(needs: CameraRigNeeds): CameraRig {
  const { state, scope, events, keymap, createButton, hints, view, bodies } = needs;
  const navigation = new Navigation(needs);
  const steering = new Steering({ ...needs, navigation });
  const bookmarks = new Bookmarks({ ...needs, navigation });
  const grid = new Grid({ ...needs, navigation });
  const gameRender = new GameRender(view, navigation.viewRange, grid);
  const commands = addViewCommands({ keymap, view, navigation, bookmarks, grid });
  explainHiddenFogEdits({ ...needs, viewRange: navigation.viewRange });

  const fly: Command = {
    name: 'fly',
    label: 'Fly',
    hint: 'As with the right button held',
    keys: 'Shift+KeyF',
    icon: viewportIcons.fly,
    pressed: () => steering.staysFlying,
    run() {
      steering.staysFlying = !steering.staysFlying;
    },
  };
  const land: Command = {
    name: 'stopFlying',
    label: 'Stop flying',
    keys: 'Escape',
    when: () => steering.staysFlying,
    run: () => steering.stop(),
  };
  for (const command of [fly, land]) keymap.add(command, { label: 'Camera' });
  const flyingHint = 'Drag to look around. WASD flies, and Q and E go down and up.';
  hints.unshift({ text: () => steering.staysFlying && flyingHint, button: createButton(land) });

  const isEditing = () => state.isOpen && !state.isPlaying;
  const capture = (captures: boolean) => {
    gameRender.follow(captures);
    steering.stop();
    navigation.follow(captures);
    bookmarks.followLevel();
  };
  capture(isEditing());
  events.on('capture', capture);
  events.on('frame', (seconds) => {
    navigation.update();
    steering.update(seconds);
    if (isEditing()) grid.followGround();
    bookmarks.followLevel();
    gameRender.follow(isEditing());
  });
  events.on('reveal', () => navigation.frame(bodies.selectionBounds()));
  scope.onDispose(() => gameRender.follow(false));

  const corner = createViewCorner({ ...needs, navigation, steering, bookmarks, commands });
  return { navigation, steering, gameRender, commands: [fly, commands.grid], corner };
}
