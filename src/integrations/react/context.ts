import { createContext, useContext } from 'react';
import type { Midplay } from '../../runtime/api';

export const MidplayContext = /* @__PURE__ */ createContext<Midplay<object> | undefined>(undefined);

/** The running Midplay. Throws outside a `<MidplayProvider>` or a `<Midplay>`. */
export function useMidplay(): Midplay<object> {
  const midplay = useContext(MidplayContext);
  if (!midplay) throw new Error('Midplay’s hooks work only inside a <MidplayProvider> or a <Midplay>.');
  return midplay;
}
