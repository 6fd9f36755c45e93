export { type Drag, el, followDrag, icon, setAttributes, setText } from './dom';
export { icons } from './icons';
export { hasMod, isForComposing, latinKeyOf } from './input/keyboard';
export { createSearch, type Search } from './panel/search';
export { followWheel, type WheelMoves } from './viewports/wheel';
export { createRow, type LiveWidget, type Widget } from './widget';
