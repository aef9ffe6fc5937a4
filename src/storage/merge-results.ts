// Merges two records of one attempt or balance. The merge is commutative, associative and idempotent, so tabs and devices converge.
import type { Balance, Result, ResultRecord } from './format.ts';
import { joinVersions } from './version.ts';

/** Balances of different rule sets can have the same `id`. */
export const getResultKey = (record: ResultRecord): string =>
  record.kind === 'balance' ? `${record.id} ${record.rules}` : record.id;

/** The later reset or restore on this device decides. Between imports, a record counts if it counts on any device. */
function mergeResetState(a: ResultRecord, b: ResultRecord): Pick<ResultRecord, 'isCleared' | 'resetCount'> {
  const { isCleared, resetCount } = (a.resetCount - b.resetCount || +b.isCleared - +a.isCleared) >= 0 ? a : b;
  return { isCleared, resetCount };
}

/** Positive if `a` takes precedence: a win over a loss, the faster of two wins, and the longer of two losses. */
const compareResults = (a: Result, b: Result) =>
  +a.isWon - +b.isWon ||
  (a.isWon ? b.elapsedMs - a.elapsedMs : a.moveCount - b.moveCount) ||
  b.endedAt - a.endedAt ||
  b.moveCount - a.moveCount ||
  b.elapsedMs - a.elapsedMs;

function mergeAttemptResults(a: Result, b: Result): Result {
  const best = compareResults(a, b) >= 0 ? a : b;
  // Clearing an attempt's loss does not clear its later win.
  return { ...best, ...(a.isWon === b.isWon && mergeResetState(a, b)), version: joinVersions(a.version, b.version) };
}

function mergeBalances(a: Balance, b: Balance): Balance {
  const latest = (a.counted.length - b.counted.length || a.played - b.played || a.won - b.won) >= 0 ? a : b;
  return { ...latest, ...mergeResetState(a, b) };
}

export function mergeResults(known: ResultRecord | undefined, record: ResultRecord): ResultRecord {
  if (known?.kind === 'result' && record.kind === 'result') return mergeAttemptResults(known, record);
  if (known?.kind === 'balance' && record.kind === 'balance') return mergeBalances(known, record);
  return known ?? record;
}
