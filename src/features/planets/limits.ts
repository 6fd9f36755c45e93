/** Each takes a texture unit, of which WebGL promises 16. */
export const maxBiomes = 6;
export const maxDetail = 512;
