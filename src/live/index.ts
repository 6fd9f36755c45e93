export { Override } from './override';
