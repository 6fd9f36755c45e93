export { drawnBounds } from './measure';
