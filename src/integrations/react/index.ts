export { useMidplay } from './context';
export { useFeature } from './feature';
export { type GivenMidplayProps, MidplayProvider, type MidplayProviderProps, type OwnMidplayProps } from './provider';
export { usePaused, useRecord } from './state';
export { useTune } from './tune';
