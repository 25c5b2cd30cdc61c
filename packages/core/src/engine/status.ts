import type { LimitStatus } from '../model/decision.js';
import type { CompiledLimit } from '../model/limit.js';
import { ALGORITHM_CODES } from '../model/usage-id.js';

const CONCURRENCY = ALGORITHM_CODES.concurrency;
/** When a slot will be released is unknown, so this stands in for the wait. */
const SLOT_RETRY_MS = 1000;

/** The highest usage at which a call of `cost` is admitted. Negative if it never is. */
export function getMaxUsageForCost(limit: CompiledLimit, cost: number): number {
  if (limit.capacity === 0) return -1;
  return limit.capacity - (limit.code === CONCURRENCY ? 1 : cost);
}

/** A limit's status from its usage and three times on the store's clock, each 0 if there is no wait. */
export function createLimitStatus(
  limit: CompiledLimit,
  now: number,
  used: number,
  retryAt: number,
  resetAt: number,
  nextQuotaAt: number,
): LimitStatus {
  let retryAfterMs = retryAt > 0 ? retryAt - now : 0;
  let nextQuotaMs = nextQuotaAt > 0 ? nextQuotaAt - now : 0;
  if (limit.code === CONCURRENCY) {
    if (retryAt > 0 && retryAt < Infinity) retryAfterMs = SLOT_RETRY_MS;
    if (nextQuotaAt > 0) nextQuotaMs = SLOT_RETRY_MS;
  }
  // The values are integers already. `Math.trunc` makes V8 store them in the object, and not in a box each.
  return {
    name: limit.name,
    limit: limit.capacity,
    used: Math.trunc(used),
    remaining: used < limit.capacity ? Math.trunc(limit.capacity - used) : 0,
    retryAfterMs: Math.trunc(retryAfterMs),
    resetMs: resetAt > 0 ? Math.trunc(resetAt - now) : 0,
    nextQuotaMs: Math.trunc(nextQuotaMs),
  };
}
