// packages/core/lua/limits.lua, admission.lua and mutation.lua implement the same inside Redis.
import type { LimitStatus } from '../model/decision.js';
import type { CompiledLimit } from '../model/limit.js';
import {
  type Entry,
  getBlockId,
  NO_BLOCKS,
  type Operation,
  type OperationResult,
} from '../model/operation.js';
import { ALGORITHM_CODES } from '../model/usage-id.js';
import { ALGORITHMS_BY_CODE } from './algorithms/index.js';
import {
  describeBlock,
  findLongestBlock,
  getBlockEnd,
  removeBlock,
  removeBlocks,
  setBlock,
  startBlock,
} from './blocks.js';
import type { OperationPart } from './entries.js';
import { removeExpiredSections } from './expiry.js';
import { type KeyState, NOT_FOUND } from './key-state.js';
import { createLimitStatus, getMaxUsageForCost } from './status.js';

const CONCURRENCY = ALGORITHM_CODES.concurrency;
const LEAKY_BUCKET = ALGORITHM_CODES['leaky-bucket'];

/** Applies an operation of one entry to its key's state. `applyEntries` builds larger operations on this. */
export function applyOperation(state: KeyState, operation: OperationPart, now: number): OperationResult {
  const { kind, slotId } = operation;
  const entry = operation.entries[0]!;
  if (kind === 'consume' || kind === 'attempt' || kind === 'peek')
    return decideAdmission(state, operation, now);
  applyMutation(state, kind, entry, slotId, now);
  removeExpiredSections(state, operation, now);
  state.isChanged = true;
  const entries = [{ key: entry.key, limitSet: entry.limitSet, amount: 0 }];
  return decideAdmission(state, { kind: 'peek', namespace: operation.namespace, entries, slotId }, now);
}

function getUsage(state: KeyState, offset: number, limit: CompiledLimit, now: number): number {
  return offset === NOT_FOUND ? 0 : ALGORITHMS_BY_CODE[limit.code]!.getUsage(state, offset, limit, now);
}

/** Returns the offset of the limit's section, which is added if `foundOffset` is `NOT_FOUND`. */
function chargeLimit(
  state: KeyState,
  foundOffset: number,
  limit: CompiledLimit,
  now: number,
  amount: number,
  chargeOffsetMs: number,
): number {
  const algorithm = ALGORITHMS_BY_CODE[limit.code]!;
  const offset = foundOffset === NOT_FOUND ? state.addSection(limit.id, algorithm.fieldCount) : foundOffset;
  algorithm.charge(state, offset, limit, now, amount, chargeOffsetMs);
  return offset;
}

function decideAdmission(state: KeyState, operation: OperationPart, now: number): OperationResult {
  const { kind, slotId } = operation;
  const { limitSet, amount, chargeOffsetMs = 0 } = operation.entries[0]!;
  const { limits } = limitSet;
  let allowed = findLongestBlock(state, now) === NOT_FOUND;
  const wasBlocked = operation.wasBlocked ?? !allowed;
  // The first limit is checked below, before anything is charged, so a single limit is read only once.
  for (let i = 1; allowed && i < limits.length; i++) {
    const limit = limits[i]!;
    allowed = getUsage(state, state.findSection(limit.id), limit, now) <= getMaxUsageForCost(limit, amount);
  }

  const statuses = new Array<LimitStatus>(limits.length);
  let delayMs = 0;
  let isChanged = false;
  for (let i = 0; i < limits.length; i++) {
    const limit = limits[i]!;
    const algorithm = ALGORITHMS_BY_CODE[limit.code]!;
    let offset = state.findSection(limit.id);
    let used = getUsage(state, offset, limit, now);
    const maxUsage = getMaxUsageForCost(limit, amount);
    let retryAt = 0;

    if (used > maxUsage) {
      allowed = false;
      retryAt = maxUsage < 0 ? Infinity : algorithm.getTimeAtUsage(state, offset, limit, maxUsage);
    } else if (allowed) {
      if (limit.code === LEAKY_BUCKET && used > 0)
        delayMs = algorithm.getTimeAtUsage(state, offset, limit, 0) - now;
      const takesSlot = limit.code === CONCURRENCY;
      if (kind !== 'peek' && (takesSlot || amount > 0)) {
        offset = chargeLimit(state, offset, limit, now, takesSlot ? slotId : amount, chargeOffsetMs);
        used += takesSlot ? 1 : amount;
        isChanged = true;
      }
    }

    const resetAt = used > 0 ? algorithm.getTimeAtUsage(state, offset, limit, 0) : 0;
    const usedCapacity = Math.min(used, limit.capacity);
    const nextQuotaAt =
      usedCapacity > 0 ? algorithm.getTimeAtUsage(state, offset, limit, usedCapacity - 1) : 0;
    statuses[i] = createLimitStatus(limit, now, used, retryAt, resetAt, nextQuotaAt);

    if (retryAt > 0 && kind === 'consume' && !wasBlocked && limit.blockStepsMs.length > 0) {
      startBlock(state, limit, now);
      isChanged = true;
    }
  }

  if (isChanged) {
    state.isChanged = true;
    // The usual call has just charged every section there is, so none has expired.
    if (!allowed || amount === 0 || state.sectionCount > limits.length)
      removeExpiredSections(state, operation, now);
  }
  const block = allowed ? NOT_FOUND : findLongestBlock(state, now);
  const blocks =
    block === NOT_FOUND
      ? NO_BLOCKS
      : describeBlock(limitSet, state.getSectionId(block), getBlockEnd(state, block) - now, !wasBlocked);
  return { now, allowed, limits: statuses, blocks, delayMs };
}

function applyMutation(
  state: KeyState,
  kind: Operation['kind'],
  entry: Entry,
  slotId: number,
  now: number,
): void {
  const { limitSet, amount, chargeResetTimes, chargeOffsetMs = 0, extendOnly = false } = entry;
  if (kind === 'reset') state.clear();
  else if (kind === 'unblock') removeBlocks(state);
  else if (kind === 'block') setBlock(state, getBlockId(entry), now + amount, extendOnly);
  else {
    for (let i = 0; i < limitSet.limits.length; i++) {
      const limit = limitSet.limits[i]!;
      const algorithm = ALGORITHMS_BY_CODE[limit.code]!;
      const offset = state.findSection(limit.id);
      if (limit.code === CONCURRENCY) {
        if (kind === 'renew') chargeLimit(state, offset, limit, now, slotId, 0);
        else if (kind === 'settle' && offset !== NOT_FOUND)
          algorithm.refund(state, offset, limit, now, slotId, 0);
      } else if (amount > 0) {
        if (limit.capacity > 0) chargeLimit(state, offset, limit, now, amount, chargeOffsetMs);
      } else if (amount < 0 && getUsage(state, offset, limit, now) > 0) {
        const isRefunded = algorithm.refund(state, offset, limit, now, -amount, chargeResetTimes?.[i] ?? 0);
        if (isRefunded && getUsage(state, offset, limit, now) < limit.capacity) removeBlock(state, -limit.id);
      }
    }
  }
}
