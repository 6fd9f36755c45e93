export { type HudEnd, type HudSignal, type Switchboard, useSwitchboard } from './switchboard';
