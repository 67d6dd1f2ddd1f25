// How many runs the lab makes unless told otherwise.
export const DEFAULT_SWEEP_SEEDS = 20;
export const DEFAULT_COMPARISON_SEEDS = 50;
export const DEFAULT_BUDGET = 400;
