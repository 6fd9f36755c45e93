/** The terrain of libnoise's fifth tutorial: mountains and plains, chosen by a third noise, then swirled. */
export const tutorial5 = {
  nodes: {
    mountains: { type: 'ridgedMulti' },
    lumps: { type: 'billow', params: { frequency: 2 } },
    plains: { type: 'scaleBias', params: { scale: 0.125, bias: -0.75 }, inputs: ['lumps'] },
    regions: { type: 'perlin', params: { frequency: 0.5, persistence: 0.25 } },
    land: {
      type: 'select',
      params: { lowerBound: 0, upperBound: 1000, edgeFalloff: 0.125 },
      inputs: ['plains', 'mountains', 'regions'],
    },
    swirled: { type: 'turbulence', params: { frequency: 4, power: 0.125 }, inputs: ['land'] },
  },
  output: 'swirled',
};

/** A graph of one generator. */
export const only = (type, params) => ({ nodes: { a: { type, params } }, output: 'a' });

/** A generator followed by `length` nodes, each made from the id of the one before. */
export function chain(length, link, first = { type: 'perlin' }) {
  const links = Array.from({ length }, (_, index) => [`n${index + 1}`, link(`n${index}`)]);
  return { nodes: { n0: first, ...Object.fromEntries(links) }, output: `n${length}` };
}
