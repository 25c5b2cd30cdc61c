// An operation whose entries cannot be applied in one atomic step runs as several parts.
import { mergeResults } from '../../engine/entries.js';
import {
  getChargeResetTimes,
  isAdmission,
  type Operation,
  type OperationResult,
} from '../../model/operation.js';
import { createRefund } from './fallback.js';

/** Some of an operation's entries, with their indexes in it. */
export interface Part {
  readonly operation: Operation;
  readonly entryIndexes: readonly number[];
}

export interface PartRunner {
  run(operation: Operation): OperationResult | Promise<OperationResult>;
  /** Whether the operation would be refused without a round trip. */
  isKnownRefusal(operation: Operation): boolean;
}

export function createPart(operation: Operation, entryIndexes: readonly number[]): Part {
  return {
    operation: { ...operation, entries: entryIndexes.map((index) => operation.entries[index]!) },
    entryIndexes,
  };
}

/** Groups the entries whose keys can be applied together, in the order of each group's first entry. */
export function splitOperation(
  operation: Operation,
  canApplyTogether: (key: string, otherKey: string) => boolean,
): Part[] {
  const { entries } = operation;
  const groups: number[][] = [];
  entries.forEach(({ key }, index) => {
    const group = groups.find(
      ([first]) => entries[first!]!.key === key || canApplyTogether(entries[first!]!.key, key),
    );
    if (group === undefined) groups.push([index]);
    else group.push(index);
  });
  return groups.map((entryIndexes) => createPart(operation, entryIndexes));
}

/** The result of the whole operation, from one result per part. */
export function joinResults(parts: readonly Part[], results: readonly OperationResult[]): OperationResult {
  const entryResults: OperationResult[] = [];
  parts.forEach(({ operation, entryIndexes }, partIndex) => {
    const { now, allowed, limits, blocks, delayMs } = results[partIndex]!;
    const resetTimes = getChargeResetTimes(results[partIndex]!);
    let end = 0;
    operation.entries.forEach(({ limitSet }, i) => {
      const start = end;
      end += limitSet.limits.length;
      entryResults[entryIndexes[i]!] = {
        now,
        allowed,
        limits: limits.slice(start, end),
        blocks: blocks.filter(({ entryIndex }) => entryIndex === i),
        delayMs,
        chargeResetTimes: resetTimes.slice(start, end),
      };
    });
  });
  const { allowed, limits, blocks, delayMs } = mergeResults(entryResults);
  const chargeResetTimes: number[] = [];
  for (const result of entryResults) chargeResetTimes.push(...result.chargeResetTimes!);
  const fallback = results.find((result) => result.fallback !== undefined)?.fallback;
  return { now: results[0]!.now, allowed, limits, blocks, delayMs, chargeResetTimes, fallback };
}

/** Charges the parts in order, and refunds the earlier ones if a later one is refused. */
export async function runParts(parts: readonly Part[], runner: PartRunner): Promise<OperationResult> {
  const operations = parts.map(({ operation }) => operation);
  if (!isAdmission(operations[0]!)) {
    return joinResults(parts, await Promise.all(operations.map((operation) => runner.run(operation))));
  }

  const results: OperationResult[] = [];
  // A call that is certain to be refused charges nothing, so that a flood cannot occupy its other keys.
  const isKnownRefusal = operations.some((operation) => runner.isKnownRefusal(operation));
  for (const operation of isKnownRefusal ? [] : operations) {
    results.push(await runner.run(operation));
    if (!results.at(-1)!.allowed) break;
  }
  if (results.length === parts.length && results.at(-1)!.allowed) return joinResults(parts, results);

  const refusals = operations.map((operation, i) => completeRefusal(operation, results[i], runner));
  const joined = joinResults(parts, await Promise.all(refusals));
  // The known refusal expired meanwhile.
  return joined.allowed ? runParts(parts, runner) : joined;
}

/** One part's result in a refused operation, with no charge left behind. `result` is given if the part has run. */
async function completeRefusal(
  operation: Operation,
  result: OperationResult | undefined,
  runner: PartRunner,
): Promise<OperationResult> {
  if (result === undefined && !runner.isKnownRefusal(operation)) {
    const peek = await Promise.try(() => runner.run({ ...operation, kind: 'peek' })).catch(() => undefined);
    // Otherwise it runs: its refusal may start a block, and without the store the policy decides it.
    if (peek?.allowed) return peek;
  }
  const decided = result ?? (await runner.run(operation));
  if (!decided.allowed) return decided;
  const refunded = await Promise.try(() => runner.run(createRefund(operation, decided))).catch(() => decided);
  const limits = refunded.limits.map((status) => ({ ...status, retryAfterMs: 0 }));
  return { ...refunded, allowed: true, limits, fallback: decided.fallback };
}
