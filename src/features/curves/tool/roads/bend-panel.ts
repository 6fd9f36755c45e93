import type { Panel } from 'midplay/editor/shell';
import type { Rule } from '../../kind';
import type { CurvesToolState } from '../state';

/** The controls of a rule in `bend` mode. */
export function listBend(_panel: Panel<Rule>, _state: CurvesToolState): void {}
