export { type CaptureOptions, captureMinimap, type MinimapCapture } from './three/capture-minimap';
export { type HudOverOptions, hudOver } from './three/hud-over';
