import type { ToolContext } from 'midplay/editor/shell';
import type { Path } from 'midplay/json';
import type { Sky } from '../sky';
import type { Coverage } from './coverage';

/** The one gradient whose keys are on show. */
export interface Opened {
  use?: Path;
  /** Where on it the planet was clicked. */
  time?: number;
  /** How often a planet has been clicked. */
  clicks: number;
}

/** What the parts of the planets' inspector share. */
export interface PlanetsToolState {
  readonly tool: ToolContext;
  readonly sky: Sky;
  readonly opened: Opened;
  readonly coverage: Coverage;
}
