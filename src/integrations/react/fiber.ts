export { useMidplay } from './context';
