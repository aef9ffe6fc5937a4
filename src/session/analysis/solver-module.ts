// The part of the solver that `SolverClient` loads.
export { Adviser } from '../../solver/adviser.ts';
export { loadBackend } from '../../solver/backend.ts';
export { findDeal } from '../../solver/find-deal.ts';
export { reviewGame } from '../../solver/review.ts';
