import { formatValue, WeirError } from '../util/errors.js';
import { LruCache } from '../util/lru-cache.js';
import { createInvalidOptionError } from '../util/option-checks.js';
import { compileLimit, formatWindow } from './compile-limit.js';
import type { CompiledLimit, Limit, LimitSet } from './limit.js';
import { createLimitSet } from './limit-set.js';

const MAX_LIMITS = 8;

/** The limits of one scope and unit, which become one entry of an operation. */
export interface LimitGroup {
  readonly scope: string | undefined;
  readonly unit: string | undefined;
  readonly limitSet: LimitSet;
}

/** All the limits that one call is held to. */
export interface LimitPolicy {
  /** In the order given, unlimited ones included. */
  readonly limits: readonly CompiledLimit[];
  /** In the order of each group's first limit. */
  readonly groups: readonly LimitGroup[];
  /** Per limit, its index in `OperationResult.limits`, or -1 if it is unlimited. `undefined` if the orders agree. */
  readonly statusIndexes: readonly number[] | undefined;
  /** The shortest `slotTtlMs` of its groups that is not 0, or else 0. */
  readonly slotTtlMs: number;
  /** Whether it has a leaky bucket, which may delay an admitted call. */
  readonly hasQueue: boolean;
}

function createConflictError(index: number, problem: string): WeirError {
  const option = `limits[${index}]`;
  return new WeirError('WEIR_CONFLICTING_LIMITS', `\`${option}\` ${problem}.`, { option });
}

function getShortName(limit: CompiledLimit): string {
  const prefix = [limit.scope, limit.unit].map((part) => (part === undefined ? '' : `${part}-`)).join('');
  if (limit.limit === Infinity) return `${prefix}unlimited`;
  return prefix + (limit.algorithm === 'concurrency' ? limit.algorithm : formatWindow(limit));
}

function getDefaultName(limit: CompiledLimit, limits: readonly CompiledLimit[]): string {
  if (limits.length === 1) return 'default';
  const shortName = getShortName(limit);
  const isShared = limits.some(
    (other) => other !== limit && (other.name || getShortName(other)) === shortName,
  );
  if (!isShared) return shortName;
  const isNamedByWindow = limit.limit !== Infinity && limit.algorithm !== 'concurrency';
  return isNamedByWindow ? `${limit.algorithm}-${shortName}` : `${shortName}-${formatWindow(limit)}`;
}

function checkCompatible(limit: CompiledLimit, earlier: CompiledLimit, index: number): void {
  if (earlier.limit !== Infinity && limit.limit !== Infinity) {
    const isSameScope = earlier.scope === limit.scope;
    if (isSameScope && earlier.id === limit.id) {
      throw createConflictError(
        index,
        'has the algorithm and window of an earlier limit. Keep only the stricter one',
      );
    }
    if (earlier.algorithm === 'leaky-bucket' && limit.algorithm === 'leaky-bucket') {
      throw createConflictError(index, "is a second 'leaky-bucket'. Make one of them a 'token-bucket'");
    }
    if (isSameScope && earlier.unit === limit.unit && earlier.isLeased !== limit.isLeased) {
      throw createConflictError(index, 'differs in `lease` from an earlier limit of the same scope and unit');
    }
  }
  if (earlier.name === limit.name)
    throw createConflictError(index, `repeats the name ${formatValue(limit.name)}`);
}

export function createLimitPolicy(compiled: readonly CompiledLimit[]): LimitPolicy {
  const limits = compiled.map((limit) => ({ ...limit, name: limit.name || getDefaultName(limit, compiled) }));
  limits.forEach((limit, index) => {
    for (const earlier of limits.slice(0, index)) checkCompatible(limit, earlier, index);
  });

  const groups = [...Map.groupBy(limits, ({ scope = '', unit = '' }) => `${scope} ${unit}`).values()].map(
    (members) => {
      const counted = members.filter(({ limit }) => limit !== Infinity);
      // A group with nothing to count needs no cost. It remains so that a block on its key still applies.
      return { scope: members[0]!.scope, unit: counted[0]?.unit, limitSet: createLimitSet(counted) };
    },
  );
  const limitsInResultOrder = groups.flatMap(({ limitSet }) => limitSet.limits);
  const statusIndexes = limits.map((limit) => limitsInResultOrder.indexOf(limit));
  return {
    limits,
    groups,
    statusIndexes: statusIndexes.every((statusIndex, index) => statusIndex === index)
      ? undefined
      : statusIndexes,
    slotTtlMs: createLimitSet(limitsInResultOrder).slotTtlMs,
    hasQueue: limits.some(({ algorithm }) => algorithm === 'leaky-bucket'),
  };
}

interface CachedPolicy {
  readonly limits: readonly Limit[];
  readonly policy: LimitPolicy;
}

// Limits that are looked up per request repeat, in new arrays or in mutated ones, so they are cached by content.
const MAX_POLICIES_PER_HASH = 8;
const policiesByHash = new LruCache<number, readonly CachedPolicy[]>(10_000);

function computeHash(limits: readonly Limit[]): number {
  let hash = 0;
  for (const each of limits) {
    if (typeof each?.limit === 'number') hash = (hash * 31 + (each.limit === Infinity ? -1 : each.limit)) | 0;
    // Customers on one plan differ in these alone.
    if (each?.anchor === undefined && each?.timeZone === undefined) continue;
    const text = `${each.anchor}${each.timeZone}`;
    for (let i = 0; i < text.length; i++) hash = (hash * 31 + text.charCodeAt(i)) | 0;
  }
  return hash;
}

function isSameLimit(known: Limit, given: Limit): boolean {
  for (const field in given) if (!(field in known)) return false;
  return (
    given.limit === known.limit &&
    given.window === known.window &&
    given.algorithm === known.algorithm &&
    given.burst === known.burst &&
    given.queue === known.queue &&
    given.scope === known.scope &&
    given.unit === known.unit &&
    given.timeZone === known.timeZone &&
    given.anchor === known.anchor &&
    given.lease === known.lease &&
    given.name === known.name &&
    (given.blockFor === known.blockFor || areSameSteps(known.blockFor, given.blockFor))
  );
}

function areSameSteps(known: unknown, given: unknown): boolean {
  return (
    Array.isArray(known) &&
    Array.isArray(given) &&
    known.length === given.length &&
    known.every((step, i) => step === given[i])
  );
}

function areSameLimits(known: readonly Limit[], given: readonly Limit[]): boolean {
  if (known.length !== given.length) return false;
  for (let i = 0; i < known.length; i++) if (!given[i] || !isSameLimit(known[i]!, given[i]!)) return false;
  return true;
}

/** A copy with every field present, which later changes to `given` do not affect. */
function copyLimit(given: Limit): Limit {
  const { limit, window, algorithm, burst, queue, scope, unit, timeZone, anchor, lease, name } = given;
  const blockFor = given.blockFor?.slice();
  return { limit, window, algorithm, burst, queue, blockFor, scope, unit, timeZone, anchor, lease, name };
}

/** Validates a list of limits. Cheap for a list that equals a recent one. */
export function compileLimits(limits: readonly Limit[]): LimitPolicy {
  if (!Array.isArray(limits) || limits.length === 0 || limits.length > MAX_LIMITS) {
    throw createInvalidOptionError('limits', `an array of 1 to ${MAX_LIMITS} limits`, limits);
  }
  const hash = computeHash(limits);
  const candidates = policiesByHash.get(hash) ?? [];
  for (const candidate of candidates) if (areSameLimits(candidate.limits, limits)) return candidate.policy;

  const policy = createLimitPolicy(Array.from(limits, (limit, i) => compileLimit(limit, `limits[${i}].`)));
  policiesByHash.set(hash, [
    { limits: limits.map(copyLimit), policy },
    ...candidates.slice(0, MAX_POLICIES_PER_HASH - 1),
  ]);
  return policy;
}
