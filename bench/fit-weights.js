/** Tuning deals come from here on, far from those that the benchmarks measure. */
const FIRST_DEAL = 1e9;
const MAX_ATTEMPTS_PER_DEAL = 8;

/**
 * Fits weights in place by simultaneous perturbation (SPSA). A weight is `target[key]`, perturbed by its `stepSize`.
 * `computeLoss(dealNumber)` plays one deal with the current weights. A deal is retried if opposite perturbations differ by more
 * than `retryThreshold`, since most deals give a zero gradient.
 */
export function fitWeights(weights, computeLoss, { seconds, learningRate, retryThreshold = Infinity }) {
  const values = weights.map(({ target, key }) => target[key]);
  const totals = weights.map(() => 0);
  let sampleCount = 0;

  function computePerturbedLoss(perturbations, sign, number) {
    weights.forEach(({ target, key }, index) => (target[key] = values[index] + sign * perturbations[index]));
    return computeLoss(number);
  }

  const started = process.cpuUsage();
  for (let progress = 0; progress < 1; progress = process.cpuUsage(started).user / 1e6 / seconds) {
    const number = FIRST_DEAL + Math.floor(Math.random() * 1e9);
    for (let attempt = 0, attemptLimit = 1; attempt < Math.min(attemptLimit, MAX_ATTEMPTS_PER_DEAL); attempt++) {
      const perturbations = weights.map(({ stepSize }) => (Math.random() < 0.5 ? -stepSize : stepSize));
      const difference = computePerturbedLoss(perturbations, 1, number) - computePerturbedLoss(perturbations, -1, number);
      perturbations.forEach(
        (perturbation, index) => (values[index] -= (learningRate * (1.1 - progress) * difference * perturbation) / 2),
      );
      if (Math.abs(difference) > retryThreshold) attemptLimit = attempt + 3;
    }
    // The iterates are noisy, so the result is the mean of their second half.
    if (progress < 0.5) continue;
    sampleCount++;
    values.forEach((value, index) => (totals[index] += value));
  }
  weights.forEach(({ target, key }, index) => (target[key] = Math.round((10 * totals[index]) / sampleCount) / 10));
}
