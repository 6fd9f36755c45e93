/** SVG paths on a 16 × 16 grid, drawn as strokes. */
export const viewportIcons = {
  min: 'M2.5 2v12M5 4h8.5v3H5zM5 9.5h5v3H5z',
  centre: 'M8 1.5V4M8 7v2.5M8 12.5v2M3.5 4h9v3h-9zM5.5 9.5h5v3h-5z',
  max: 'M13.5 2v12M11 4H2.5v3H11zM11 9.5H6v3h5z',
  distribute: 'M2 2.5v11M14 2.5v11M6.5 4.5h3v7h-3z',
  face: 'M2 4.5h6v7H2zM8 6.5h5v5H8M8 2v12',
  vertex: 'M2.5 13.5v-7h5M9.5 8.5v5h-7M9.5 4.5l2 2-2 2-2-2z',
  tilt: 'M1.5 14L14.5 8M3.5 6l4.5-2.1 2.1 4.5-4.5 2.1z',
  bookmark: 'M4 2.5h8v11l-4-3-4 3z',
  drop: 'M8 2v8M5 7l3 3 3-3M2 13.5h12',
  fly: 'M14 2L2 7l4.5 2.5L9 14zM14 2L6.5 9.5',
  fog: 'M3.5 7a2.5 2.5 0 0 1 1.8-2.4 3 3 0 0 1 5.8.2A2 2 0 0 1 12.8 7M1.5 9.5h13M3.5 12.5h5M11 12.5h1.5',
  grid: 'M5.5 2v12M10.5 2v12M2 5.5h12M2 10.5h12',
  home: 'M2 8l6-5.5L14 8M3.8 6.8v6.7h8.4V6.8M8 10v3.5',
  orthographic: 'M2.5 5.5h8v8h-8zM2.5 5.5l3-3h8v8l-3 3M10.5 5.5l3-3',
  repeat: 'M1.5 6.5h3v3h-3zM6.5 6.5h3v3h-3zM13 6.5v3M11.5 8h3',
  surface: 'M1.5 13.5h13M3 6h5v5H3zM10.5 8.5h4M12.8 6.7l1.8 1.8-1.8 1.8',
};
