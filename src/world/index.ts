export { Ghost } from './ghost';
