// A block is a section with one number, its end. Its id is minus that of the limit that started it, so a
// refund under one limit lifts that limit's block and no other.
import type { CompiledLimit, LimitSet } from '../model/limit.js';
import { type BlockStatus, NO_BLOCKS } from '../model/operation.js';
import { type KeyState, NOT_FOUND } from './key-state.js';

const END = 1;
/** A limit's count of recent blocks has the layout of a fixed window: when it is forgotten, and the count. */
const COUNT = 2;

export function getBlockEnd(state: KeyState, offset: number): number {
  return state.cells[offset + END]!;
}

export function setBlock(state: KeyState, id: number, end: number, extendOnly: boolean): void {
  const offset = state.findOrAddSection(id, 1);
  if (!extendOnly || end > getBlockEnd(state, offset)) state.cells[offset + END] = end;
}

export function removeBlock(state: KeyState, id: number): void {
  const offset = state.findSection(id);
  if (offset !== NOT_FOUND) state.removeSection(offset);
}

export function removeBlocks(state: KeyState): void {
  while (state.start < state.end && state.cells[state.start]! < 0) state.removeSection(state.start);
}

/** Starts the block that a refusal by `limit` calls for, at its next step. */
export function startBlock(
  state: KeyState,
  { id, blockStepsMs, blockCountId }: CompiledLimit,
  now: number,
): void {
  let durationMs = blockStepsMs[0]!;
  if (blockCountId !== 0) {
    const offset = state.findOrAddSection(blockCountId, 2);
    const { cells } = state;
    const count = Math.min(
      (now < cells[offset + END]! ? cells[offset + COUNT]! : 0) + 1,
      blockStepsMs.length,
    );
    durationMs = blockStepsMs[count - 1]!;
    cells[offset + END] = now + durationMs + blockStepsMs.at(-1)!;
    cells[offset + COUNT] = count;
  }
  setBlock(state, -id, now + durationMs, false);
}

/** The offset of the block that ends last, or `NOT_FOUND` if none outlasts `now`. The lowest id wins a tie. */
export function findLongestBlock(state: KeyState, now: number): number {
  let longest = NOT_FOUND;
  let latestEnd = now;
  for (
    let offset = state.start;
    offset < state.end && state.cells[offset]! < 0;
    offset = state.getSectionEnd(offset)
  ) {
    const end = getBlockEnd(state, offset);
    const winsTie =
      end === latestEnd && longest !== NOT_FOUND && state.getSectionId(offset) < state.getSectionId(longest);
    if (end > latestEnd || winsTie) {
      longest = offset;
      latestEnd = end;
    }
  }
  return longest;
}

/** `OperationResult.blocks` for one entry whose longest block has `id` and `remainingMs` left, which may be 0. */
export function describeBlock(
  limitSet: LimitSet,
  id: number,
  remainingMs: number,
  started: boolean,
): readonly BlockStatus[] {
  if (remainingMs <= 0) return NO_BLOCKS;
  return [
    {
      entryIndex: 0,
      limitIndex: limitSet.limits.findIndex((limit) => limit.id === -id),
      remainingMs,
      started,
    },
  ];
}
