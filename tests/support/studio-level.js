/** A road with nothing along it, and a HUD with a picture of the game's and a line of text. */
export const studioLevel = {
  ...{ format: 'midplay', version: 1, game: 'studio', id: 'main' },
  records: {
    curves: { road: { name: 'Road', knots: [{ position: [-5, 0, -4] }, { position: [5, 0, -4] }] } },
    hudScenes: { play: { name: 'Play', visible: true } },
    hudElements: {
      badge: { name: 'Badge', scene: 'play', anchor: 'top', offset: [0, 0.1], size: [0.06, 0.1], texture: 'star' },
      score: { name: 'Score', scene: 'play', type: 'text', text: 'Score', anchor: 'top', offset: [0.15, 0.1] },
    },
  },
};
