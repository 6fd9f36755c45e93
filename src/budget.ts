export { type Budget, budget, useBudget } from './runtime/budget/budget';
export type { RecordClaims, RecordClaimsOptions } from './runtime/budget/record-claims';
export type { Amounts } from './runtime/budget/resources';
export type { Claim, ClaimOptions } from './runtime/budget/types';
