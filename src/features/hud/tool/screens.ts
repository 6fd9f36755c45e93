import type { HudScreen } from '../layout/placement';

/** The screens to preview, in CSS pixels. */
export const screens: Readonly<Record<string, HudScreen>> = {
  'Phone, sideways': { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  'Phone, upright': { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  '4:3': { width: 1024, height: 768 },
  '16:9': { width: 1920, height: 1080 },
  '21:9': { width: 3440, height: 1440 },
  '32:9': { width: 5120, height: 1440 },
};
export const ownScreen = 'This window';
export const customScreen = 'Custom';
