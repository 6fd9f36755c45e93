/** Returns what gives the result of a look at every element, which is taken again only for a new `survey`. */
export function surveyed<Hud extends { readonly survey: number }, Result>(
  look: (hud: Hud) => Result,
): (hud: Hud) => Result {
  const known = new WeakMap<Hud, { readonly survey: number; readonly result: Result }>();
  return (hud) => {
    const last = known.get(hud);
    if (last?.survey === hud.survey) return last.result;
    const result = look(hud);
    known.set(hud, { survey: hud.survey, result });
    return result;
  };
}
