import { createLink } from '../../runtime/feature';
import type { Tuner } from './tuner';

export const valuesLink = createLink<Tuner>();
