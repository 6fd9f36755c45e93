import { createContext, useContext } from 'react';
import { usageError } from '../../document/problem';
import type { Midplay } from '../../runtime/api';

export const MidplayContext = /* @__PURE__ */ createContext<Midplay<object> | undefined>(undefined);

/** The running Midplay. Throws outside a `<MidplayProvider>` or a `<Midplay>`. */
export function useMidplay(): Midplay<object> {
  const midplay = useContext(MidplayContext);
  if (!midplay) throw usageError('Midplay’s hooks work only inside a <MidplayProvider> or a <Midplay>.');
  return midplay;
}
