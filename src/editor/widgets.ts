export { type Drag, el, followDrag, icon, setAttributes, setText } from './dom';
export { icons } from './icons';
export { hasMod, isForComposing, latinKeyOf } from './keyboard';
export { createRow, type Widget } from './widget';
