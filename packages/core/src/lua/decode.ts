import { describeBlock } from '../engine/blocks.js';
import { mergeResults } from '../engine/entries.js';
import { createLimitStatus } from '../engine/status.js';
import { createFormatError } from '../engine/stored.js';
import type { LimitStatus } from '../model/decision.js';
import { type Entry, NO_BLOCKS, type Operation, type OperationResult } from '../model/operation.js';
import type { EncodedBatch } from './encode.js';
import { REFUSED, UNREADABLE } from './protocol.js';

/** What the script returns. */
export type ScriptReply = Uint8Array;

export interface DecodedReply {
  readonly now: number;
  readonly results: (OperationResult | Error)[] | 'late';
}

class ReplyReader {
  readonly now: number;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #offset = 0;

  constructor(bytes: ScriptReply) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.now = this.readValue();
  }

  get hasValues(): boolean {
    return this.#offset < this.#bytes.length;
  }

  readValue(): number {
    this.#offset += 8;
    return this.#view.getFloat64(this.#offset - 8, true);
  }

  readResult({ entries }: Operation): OperationResult | Error {
    if (this.#readMarker(UNREADABLE)) {
      const length = this.readValue();
      this.#offset += length;
      return createFormatError(
        new TextDecoder().decode(this.#bytes.subarray(this.#offset - length, this.#offset)),
      );
    }
    if (entries.length === 1) return this.#readEntryResult(entries[0]!);
    return mergeResults(entries.map((entry) => this.#readEntryResult(entry)));
  }

  /** Consumes the next value only if it is `marker`. */
  #readMarker(marker: number): boolean {
    const isPresent = this.#view.getFloat64(this.#offset, true) === marker;
    if (isPresent) this.#offset += 8;
    return isPresent;
  }

  #readEntryResult({ limitSet }: Entry): OperationResult {
    const { now } = this;
    const allowed = !this.#readMarker(REFUSED);
    const blocks = allowed
      ? NO_BLOCKS
      : describeBlock(limitSet, this.readValue(), this.readValue() - now, this.readValue() === 1);
    const limits = new Array<LimitStatus>(limitSet.limits.length);
    if (allowed && limits.length === 0) this.readValue();
    let delayMs = 0;
    for (let i = 0; i < limits.length; i++) {
      const used = this.readValue();
      const resetAt = this.readValue();
      const nextQuotaAt = this.readValue();
      const retryAt = this.readValue();
      if (allowed && retryAt < 0) delayMs = -retryAt;
      limits[i] = createLimitStatus(limitSet.limits[i]!, now, used, retryAt, resetAt, nextQuotaAt);
    }
    return { now, allowed, limits, blocks, delayMs };
  }
}

/** The result that a call had before later calls were charged `laterUnits` in the same millisecond. */
function subtractUnits({ now, limits }: OperationResult, laterUnits: number): OperationResult {
  const earlierLimits = limits.map(({ name, limit, used, remaining, resetMs, nextQuotaMs }) => {
    return {
      name,
      limit,
      used: used - laterUnits,
      remaining: remaining + laterUnits,
      retryAfterMs: 0,
      resetMs,
      nextQuotaMs,
    };
  });
  return { now, allowed: true, limits: earlierLimits, blocks: NO_BLOCKS, delayMs: 0 };
}

/** Reads the script's reply to `batch`. */
export function decodeReply(
  reply: ScriptReply,
  { operations, keys, combinedCounts }: EncodedBatch,
): DecodedReply {
  const reader = new ReplyReader(reply);
  const { now } = reader;
  if (now < 0) return { now: -now, results: 'late' };

  const results = new Array<OperationResult | Error>(operations.length);
  for (let index = 0; index < operations.length;) {
    const operation = operations[index]!;
    const count = index < combinedCounts.length ? combinedCounts[index] : undefined;
    const sum = count === undefined ? undefined : reader.readResult(operation);
    if (sum !== undefined && 'allowed' in sum && sum.allowed) {
      for (let later = count! - 1; later >= 0; later--)
        results[index++] = subtractUnits(sum, later * operation.entries[0]!.amount);
    } else {
      results[index++] = reader.readResult(operation);
    }
  }

  while (reader.hasValues) {
    const { namespace, key } = keys[reader.readValue() - 1]!;
    operations.forEach((operation, index) => {
      const hasKey =
        operation.namespace === namespace && operation.entries.some((entry) => entry.key === key);
      if (hasKey) results[index] = createFormatError('the key does not hold a string');
    });
  }
  return { now, results };
}
