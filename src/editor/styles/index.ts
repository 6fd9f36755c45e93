import { changeStyles } from './changes';
import { controlStyles } from './controls';
import { entryStyles } from './entries';
import { frameStyles } from './frame';
import { paneStyles } from './pane';
import { panelStyles } from './panels';
import { themeStyles } from './theme';

export const styles = themeStyles + frameStyles + controlStyles + panelStyles + entryStyles + changeStyles + paneStyles;
