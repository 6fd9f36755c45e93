export { icons } from './icons';
