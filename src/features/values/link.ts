import { createLink } from '../../feature';
import type { Tuner } from './tuner';

export const valuesLink = createLink<Tuner>();
