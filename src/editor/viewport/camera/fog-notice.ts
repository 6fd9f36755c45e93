import type { Emitter } from '../../../plumbing/events';
import type { Scope } from '../../../plumbing/scope';
import type { MidplayEvents } from '../../../runtime/midplay-events';
import type { EditorEvents } from '../../events';
import type { Feedback } from '../../feedback';
import type { GameView } from '../game-view';
import type { ViewRange } from './view-range';

export interface FogNoticeNeeds {
  readonly events: Emitter<EditorEvents>;
  readonly gameEvents: Emitter<MidplayEvents>;
  readonly scope: Scope;
  readonly feedback: Feedback;
  readonly view: GameView;
  readonly viewRange: ViewRange;
}

/** An edit of the fog would seem to do nothing while the camera sees through it, so this says why. */
export function explainHiddenFogEdits({ events, gameEvents, scope, feedback, view, viewRange }: FogNoticeNeeds): void {
  let last: string | undefined;
  let wasEdited = false;
  scope.onDispose(
    gameEvents.on('change', () => {
      wasEdited = true;
    }),
  );
  events.on('frame', () => {
    const now = JSON.stringify(view.fog);
    if (wasEdited && last && now !== last && view.override && viewRange.seesThroughFog) {
      feedback.notify('The camera is seeing through the fog. Turn off “See through fog” to see your change.');
    }
    last = now;
    wasEdited = false;
  });
}
