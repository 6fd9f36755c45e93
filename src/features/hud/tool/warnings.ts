import { follows, maxOptions, maxRadioOptions, scrolls } from '../kind';
import { frameOf } from '../layout/placement';
import { ancestorsOf } from '../layout/tree';
import { isRowValue } from '../state/lists';
import type { EditedHud } from './edited-hud';
import { encloses } from './edits/fit';
import { listAround } from './names';
import type { Piece } from './pieces';
import { reachIn } from './reach';
import { screens } from './screens';
import { surveyed } from './survey';
import { ownWiring, wiringWarnings } from './wiring';

const writers = new Set(['slider', 'checkbox', 'input', 'select', 'radio']);

const isPreviewed = ({ tool }: EditedHud) => tool.isActive && !tool.isPlaying;

/** Whether any of it is off a screen, by default the previewed one, or under its notch. */
export function fallsOff({ scenes, preview }: EditedHud, piece: Piece, screen = preview.screen): boolean {
  const { element, place } = piece;
  const scene = scenes.get(element.scene);
  const isCarried = ancestorsOf(piece).some((above) => scrolls(above.element) || follows(above.element));
  if (!scene || element.stretch === 'screen' || isCarried || follows(element)) return false;
  return !encloses(frameOf({ ...scene, widestAspect: 0 }, screen), place);
}

/** The pieces in view that fall off the previewed screen. */
export const fallen = /* @__PURE__ */ surveyed((hud: EditedHud) => hud.shown.filter((piece) => fallsOff(hud, piece)));

/** The names of the usual screens that the last selected element falls off. */
export const screensOverflowed = /* @__PURE__ */ surveyed((hud: EditedHud) =>
  Object.entries(screens).flatMap(([name, screen]) => {
    const piece = hud.pieces.on(screen).get(hud.selected.at(-1)?.id);
    return piece && fallsOff(hud, piece, screen) ? name : [];
  }),
);

/** How a player gets to the controls of the scene being edited. */
export const reachOf = /* @__PURE__ */ surveyed((hud: EditedHud) => {
  const scene = isPreviewed(hud) ? hud.runtime.shown.find(({ id }) => id === hud.scene) : undefined;
  return scene && reachIn(scene);
});

/** The ids of the elements in view whose words don't fit them. */
export const overflowing = /* @__PURE__ */ surveyed((hud: EditedHud): ReadonlySet<string> => {
  // A plain text may be meant to grow out of its box, so it counts only when long texts are tried.
  const held = hud.drawn.filter(({ element }) => element.type !== 'text' || hud.settings.hasLongText);
  return new Set(isPreviewed(hud) ? held.flatMap(({ id, node }) => (node.overflows ? id : [])) : []);
});

export function elementWarnings(hud: EditedHud, piece: Piece): string[] {
  const { id, element, parent, children, index } = piece;
  const { type, value, scene, actions, follow, options, optionsValue } = element;
  const isInList = listAround(piece) !== undefined;
  const popsInVain = actions.some((action) => action.do === 'pop') && ownWiring(hud).unstacked.has(scene);
  const hasPoint = hud.runtime.points.has(follow.point) || (isInList && isRowValue(follow.point));
  const most = type === 'radio' ? maxRadioOptions : type === 'select' ? maxOptions : Infinity;
  const offered = (optionsValue ? hud.runtime.state.lists.get(optionsValue) : options)?.length ?? 0;
  const faults = [
    writers.has(type) && !value && 'Players can’t change it until it is bound to a value.',
    (type === 'select' || type === 'radio') && !optionsValue && options.length === 0 && 'It has no options.',
    offered > most && `It shows only ${most} of its ${offered} options.`,
    type === 'list' && isInList && 'A list inside a list shows nothing.',
    type === 'list' && children.length === 0 && 'Put an element in it, to be repeated for each item.',
    parent?.element.type === 'list' && index > 0 && 'A list repeats only its first element. Put this inside that one.',
    follows(element) && !hasPoint && `The game has no point "${follow.point}" just now.`,
    popsInVain && 'Pop won’t close this scene, which is shown and not pushed. Hide it instead.',
    fallsOff(hud, piece) && 'It falls off this screen.',
    overflowing(hud).has(id) && 'Its text doesn’t fit. Make it larger, or let the text wrap or shrink.',
    reachOf(hud)?.faults.get(id),
  ];
  return [
    ...faults.flatMap((fault) => fault || []),
    ...hud.runtime.assets.missingFrom(element).map((asset) => `The game lacks ${asset}.`),
    ...wiringWarnings(hud, element, isInList),
  ];
}
