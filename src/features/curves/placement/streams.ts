// Each random setting draws from its own stream, so that changing one leaves the others as they were.
export const prefab = 0;
export const x = 1;
export const y = 2;
export const z = 3;
export const pitch = 4;
export const yaw = 5;
export const roll = 6;
export const scale = 7;
export const scatter = 8;
// A scatter's attempts take two streams each, up to 31.
export const fade = 32;
export const noise = 33;
export const layer = 34;
export const paint = 35;
