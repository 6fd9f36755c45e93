import type { Session } from '../session';
import type { GameView } from './game-view';
import type { Sight } from './sight';

/** An edit of the fog would seem to do nothing while the camera sees through it, so this says why. */
export function explainHiddenFogEdits({ events, host, scope, messages }: Session, view: GameView, sight: Sight): void {
  let last: string | undefined;
  let wasEdited = false;
  scope.onDispose(
    host.events.on('change', () => {
      wasEdited = true;
    }),
  );
  events.on('frame', () => {
    const now = JSON.stringify(view.fog);
    if (wasEdited && last && now !== last && view.override && sight.seesThroughFog) {
      messages.notify('The camera is seeing through the fog. Turn off “See through fog” to see your change.');
    }
    last = now;
    wasEdited = false;
  });
}
