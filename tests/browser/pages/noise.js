import { createMidplay } from 'midplay';
import { createEditor } from 'midplay/editor/shell';
import { noise, noiseKind } from 'midplay/noise';
import { noiseTool } from 'midplay/noise/tool';

const isPlayer = location.search.includes('player');
const midplay = await createMidplay({
  game: 'noise',
  storage: 'memory',
  moddable: { noise: ['land'] },
  editor: {
    load: async () => ({ default: createEditor([noiseTool]) }),
    access: isPlayer ? 'player' : 'designer',
    urlFlag: 'debug',
    canvas: document.querySelector('canvas'),
  },
});
const game = { midplay, noiseKind, graphs: midplay.use(noise()), frame: (seconds) => midplay.update(seconds) };
game.graphs.bind('land', (field, graph) => Object.assign(game, { field, graph }), { optional: true });
window.game = game;
