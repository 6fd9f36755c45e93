import type { Feature } from '../../runtime/feature';
import { valueKind } from './kind';
import { valuesLink } from './link';
import { Tuner } from './tuner';

/** What is behind `midplay.tune`. Every Midplay uses it. */
export const values: Feature<Tuner> = {
  name: valueKind.name,
  start(context) {
    const tuner = new Tuner(context);
    valuesLink.share(context, tuner);
    // Watching only keeps the kind in use: tuned values are cheap to apply, and a script expects them at once.
    context.watch(valueKind, () => {});
    context.on('change', ({ records }) => {
      for (const { kind, id } of records) if (kind === valueKind.name) tuner.refresh(id);
    });
    return tuner;
  },
};
