import { MAX_USAGE } from '../../model/bounds.js';
import type { KeyState } from '../key-state.js';
import type { Algorithm } from './algorithm.js';

/** Up to this many units, every hit is logged at its own millisecond. */
export const MAX_EXACT_LIMIT = 100;

// The section: total, then (expiry, cost) for each entry, oldest first.
const TOTAL = 1;
const FIRST_ENTRY = 2;
const COST = 1;
const ENTRY_SIZE = 2;

function isSameHundredth(a: number, b: number, windowMs: number): boolean {
  return Math.floor((a * 100) / windowMs) === Math.floor((b * 100) / windowMs);
}

function removeExpiredEntries(state: KeyState, offset: number, now: number): void {
  const { cells } = state;
  let live = offset + FIRST_ENTRY;
  for (; cells[offset + TOTAL]! > 0 && cells[live]! <= now; live += ENTRY_SIZE)
    cells[offset + TOTAL]! -= cells[live + COST]!;
  state.removeCells(offset, offset + FIRST_ENTRY, live - offset - FIRST_ENTRY);
}

/**
 * A log of hits, each of which counts for one window. For larger limits the hits within one hundredth of
 * the window share an entry that expires with the latest of them: the log stays near 100 entries, and
 * errs only toward refusing.
 */
export const slidingWindow: Algorithm = {
  fieldCount: 1,
  entryFieldCount: ENTRY_SIZE,

  getUsage(state, offset, _rate, now) {
    const { cells } = state;
    let used = cells[offset + TOTAL]!;
    for (let entry = offset + FIRST_ENTRY; used > 0 && cells[entry]! <= now; entry += ENTRY_SIZE)
      used -= cells[entry + COST]!;
    return used;
  },

  getTimeAtUsage(state, offset, _rate, targetUsage) {
    const { cells } = state;
    let usage = cells[offset + TOTAL]!;
    if (usage <= targetUsage) return 0;
    if (targetUsage === 0) return cells[state.getSectionEnd(offset) - ENTRY_SIZE]!;
    let entry = offset + FIRST_ENTRY;
    for (usage -= cells[entry + COST]!; usage > targetUsage; usage -= cells[entry + COST]!)
      entry += ENTRY_SIZE;
    return cells[entry]!;
  },

  charge(state, offset, { limit, windowMs }, now, amount, chargeOffsetMs) {
    if (chargeOffsetMs <= -windowMs) return;
    // V8 does not inline the call, and the usual charge has nothing to remove.
    if (state.cells[offset + TOTAL]! > 0 && state.cells[offset + FIRST_ENTRY]! <= now)
      removeExpiredEntries(state, offset, now);
    const total = state.cells[offset + TOTAL]!;
    const cost = Math.min(amount, MAX_USAGE - total);
    if (cost === 0) return;
    let newest = state.getSectionEnd(offset) - ENTRY_SIZE;
    const previous = total > 0 ? state.cells[newest]! : 0;
    const expiry = Math.max(now + windowMs + chargeOffsetMs, previous);
    const mayMerge = limit > MAX_EXACT_LIMIT || total + cost > MAX_EXACT_LIMIT;
    if (expiry !== previous && !(mayMerge && isSameHundredth(expiry, previous, windowMs))) {
      newest = state.extendSection(offset, ENTRY_SIZE);
    }
    const { cells } = state;
    cells[newest] = expiry;
    cells[newest + COST]! += cost;
    cells[offset + TOTAL] = total + cost;
  },

  refund(state, offset, { windowMs }, now, amount, resetTime) {
    const { cells } = state;
    const end = state.getSectionEnd(offset);
    // A merge may have moved the charge's entry later, but never out of its hundredth.
    let entry = offset + FIRST_ENTRY;
    while (entry < end && cells[entry]! < resetTime) entry += ENTRY_SIZE;
    if (entry === end || cells[entry]! <= now || !isSameHundredth(cells[entry]!, resetTime, windowMs))
      return false;

    const credit = Math.min(amount, cells[entry + COST]!);
    cells[offset + TOTAL]! -= credit;
    cells[entry + COST]! -= credit;
    if (cells[entry + COST] === 0) state.removeCells(offset, entry, ENTRY_SIZE);
    removeExpiredEntries(state, offset, now);
    return true;
  },
};
