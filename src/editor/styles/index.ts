import { changeStyles } from './changes';
import { controlStyles } from './controls';
import { frameStyles } from './frame';
import { paneStyles } from './pane';
import { themeStyles } from './theme';

export const styles = themeStyles + frameStyles + controlStyles + changeStyles + paneStyles;
