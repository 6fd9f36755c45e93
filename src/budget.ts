export { type Budget, budget, type Claim, type ClaimOptions, useBudget } from './runtime/budget/budget';
export type { Amounts } from './runtime/budget/resources';
