export { useMidplay } from './context';
export { useFeature } from './feature';
export { MidplayProvider, type MidplayProviderProps } from './provider';
export { usePaused, useRecord } from './state';
export { useTune } from './tune';
