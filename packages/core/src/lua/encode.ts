import { getMaxUsageForCost } from '../engine/status.js';
import { getPeriod } from '../model/calendar.js';
import type { CompiledLimit } from '../model/limit.js';
import { type Entry, getBlockId, isAdmission, type Operation } from '../model/operation.js';
import { computeHash } from '../util/strings.js';
import { getTtlStep, KIND_CODES } from './protocol.js';
import { ENTRIES_FEATURE, getScript, SINGLE_CALL_FEATURE } from './script.js';

/** A stored key, without the store's prefix: `${namespace}:${key}`. */
export interface BatchKey {
  readonly namespace: string;
  readonly key: string;
}

export interface EncodedBatch {
  readonly script: string;
  /** The distinct keys, in the order that KEYS must have. */
  readonly keys: readonly BatchKey[];
  /** ARGV[1]. */
  readonly payload: Uint8Array;
  readonly operations: readonly Operation[];
  /** By operation index: how many identical calls from there on are first tried as one charge, if several. */
  readonly combinedCounts: readonly (number | undefined)[];
}

const MAX_OPERATIONS_PER_RUN = 255;
/** Below this, trying the sum first saves less than its own run costs. */
const MIN_COMBINED_COUNT = 3;
const NO_COMBINED_COUNTS: readonly number[] = [];

/** Payloads are cut from a shared slab, since allocating an ArrayBuffer costs more than encoding a call. */
const SLAB_BYTES = 16_384;
/** More than a run header, an entry header or a limit with every detail needs. */
const MAX_ITEM_BYTES = 256;
let bytes = new Uint8Array(0);
let view = new DataView(bytes.buffer);
let payloadStart = 0;
let offset = 0;

/** Reserves capacity for the next item, moving the unfinished payload to a new slab if necessary. */
function reserveItem(): void {
  if (offset + MAX_ITEM_BYTES <= bytes.length) return;
  const unfinished = bytes.subarray(payloadStart, offset);
  bytes = new Uint8Array(SLAB_BYTES + 2 * unfinished.length);
  bytes.set(unfinished);
  view = new DataView(bytes.buffer);
  payloadStart = 0;
  offset = unfinished.length;
}

function writeByte(value: number): void {
  bytes[offset++] = value;
}

function writeDouble(value: number): void {
  view.setFloat64(offset, value, true);
  offset += 8;
}

/** What the script charges to a limit if positive, or refunds if negative. For slots it is the slot id. */
function getLimitAmount({ kind, slotId }: Operation, limit: CompiledLimit, amount: number): number {
  if (limit.algorithm !== 'concurrency') return amount > 0 && limit.capacity === 0 ? 0 : amount;
  if (kind === 'charge') return 0;
  return kind === 'settle' ? -slotId : slotId;
}

function findKey(keys: readonly BatchKey[], namespace: string, key: string): number {
  return keys.findIndex((other) => other.key === key && other.namespace === namespace);
}

class BatchEncoder {
  readonly keys: BatchKey[] = [];
  features = 0;
  /** Before this time on the store's clock, the calendar periods that were sent do not apply. */
  earliestTime = 0;
  readonly #deadline: number;
  /** Of `keys`. A batch is small enough that a scan of these is faster than a Map. */
  readonly #keyHashes: number[] = [];

  constructor(deadline: number) {
    this.#deadline = deadline;
  }

  /** Writes `operations[start]` to `operations[end - 1]`. Returns where in the payload its header is. */
  writeRun(operations: readonly Operation[], start: number, end: number): number {
    const operation = operations[start]!;
    const { kind, entries } = operation;
    if (entries.length > 1 || KIND_CODES[kind] > KIND_CODES.peek) this.features |= ENTRIES_FEATURE;
    reserveItem();
    const headerOffset = offset - payloadStart;
    writeByte(KIND_CODES[kind]);
    writeByte(entries.length);
    writeByte(end - start);
    offset += 8;
    for (const entry of entries) this.#writeEntry(operation, entry);
    for (let i = start; i < end; i++) {
      const { namespace, entries } = operations[i]!;
      for (const { key } of entries) {
        reserveItem();
        view.setUint16(offset, this.#getKeyIndex(namespace, key) + 1, true);
        offset += 2;
      }
    }
    view.setUint32(payloadStart + headerOffset + 3, offset - payloadStart + 1, true);
    this.skipHereIfAdmitted(headerOffset);
    return headerOffset;
  }

  /** Makes the script continue at the payload's current end if the run at `headerOffset` is admitted. */
  skipHereIfAdmitted(headerOffset: number): void {
    view.setUint32(payloadStart + headerOffset + 7, offset - payloadStart + 1, true);
  }

  #writeEntry(operation: Operation, entry: Entry): void {
    const { limits } = entry.limitSet;
    reserveItem();
    writeByte(limits.length);
    for (let i = 0; i < limits.length; i++) this.#writeLimit(operation, entry, i);
    if (operation.kind !== 'block') return;
    reserveItem();
    writeDouble(getBlockId(entry));
    writeDouble(entry.amount);
    writeByte(entry.extendOnly ? 1 : 0);
  }

  #writeLimit(operation: Operation, entry: Entry, limitIndex: number): void {
    const { amount, chargeOffsetMs = 0, chargeResetTimes } = entry;
    const limit = entry.limitSet.limits[limitIndex]!;
    const { calendar, blockStepsMs } = limit;
    this.features |= 1 << limit.code;
    reserveItem();
    writeByte(limit.code);
    writeDouble(limit.id);
    writeDouble(limit.limit);
    writeDouble(limit.capacity);
    writeDouble(limit.windowMs);
    writeDouble(getTtlStep(limit.id));
    writeDouble(getMaxUsageForCost(limit, KIND_CODES[operation.kind] <= KIND_CODES.peek ? amount : 0));
    writeDouble(getLimitAmount(operation, limit, amount));

    const hasDetails =
      chargeOffsetMs !== 0 || amount < 0 || calendar !== undefined || blockStepsMs.length > 0;
    writeByte(hasDetails ? 6 + blockStepsMs.length : 0);
    if (!hasDetails) return;
    writeDouble(chargeOffsetMs);
    writeDouble(chargeResetTimes?.[limitIndex] ?? 0);
    writeDouble(limit.blockCountId);
    // The deadline is on the store's clock, so the store's time is in its period or in the one before.
    const period = calendar && getPeriod(calendar, this.#deadline);
    const previousStart = calendar ? getPeriod(calendar, period!.start - 1).start : 0;
    this.earliestTime = Math.max(this.earliestTime, previousStart);
    writeDouble(previousStart);
    writeDouble(period?.start ?? 0);
    writeDouble(period?.end ?? 0);
    for (const stepMs of blockStepsMs) writeDouble(stepMs);
  }

  #getKeyIndex(namespace: string, key: string): number {
    const { keys } = this;
    const hash = computeHash(key, 0);
    const index = this.#keyHashes.includes(hash) ? findKey(keys, namespace, key) : -1;
    if (index >= 0) return index;
    this.#keyHashes.push(hash);
    return keys.push({ namespace, key }) - 1;
  }
}

/** Whether two operations differ in nothing but their namespace and keys. */
function canShareRun(a: Operation, b: Operation): boolean {
  if (a.kind !== b.kind || a.slotId !== b.slotId || a.entries.length !== b.entries.length) return false;
  for (let i = 0; i < a.entries.length; i++) {
    const x = a.entries[i]!;
    const y = b.entries[i]!;
    if (x.limitSet !== y.limitSet || x.amount !== y.amount || x.chargeOffsetMs !== y.chargeOffsetMs)
      return false;
    if (
      x.chargeResetTimes !== y.chargeResetTimes ||
      x.blockCause !== y.blockCause ||
      x.extendOnly !== y.extendOnly
    )
      return false;
  }
  return true;
}

/**
 * How many identical calls on one key start at `start`, if they can be tried as one charge; otherwise 1. In a
 * window, calls of one millisecond share their times, so each one's result follows from that of their sum.
 */
function countCombinable(operations: readonly Operation[], start: number): number {
  const first = operations[start]!;
  const { key, limitSet, amount } = first.entries[0]!;
  let end = start + 1;
  while (end - start < MAX_OPERATIONS_PER_RUN && operations[end]?.entries[0]?.key === key) {
    if (operations[end]!.namespace !== first.namespace || !canShareRun(first, operations[end]!)) break;
    end++;
  }
  const canCombine =
    end - start >= MIN_COMBINED_COUNT &&
    isAdmission(first) &&
    first.entries.length === 1 &&
    amount > 0 &&
    limitSet.limits.every(({ algorithm }) => algorithm === 'sliding-window' || algorithm === 'fixed-window');
  return canCombine ? end - start : 1;
}

/** The script, keys and argument that apply `operations` unless the store's clock is past `deadline`. */
export function encodeBatch({
  operations,
  deadline,
}: {
  operations: readonly Operation[];
  deadline: number;
}): EncodedBatch {
  const encoder = new BatchEncoder(deadline);
  let combinedCounts: number[] | undefined;
  payloadStart = offset;
  reserveItem();
  writeDouble(deadline);
  offset += 8;

  for (let start = 0, end = 0; start < operations.length; start = end) {
    const first = operations[start]!;
    const count = countCombinable(operations, start);
    end = start + count;
    if (count > 1) {
      const entry = first.entries[0]!;
      const sum: Operation = {
        ...first,
        kind: 'attempt',
        entries: [{ ...entry, amount: entry.amount * count }],
      };
      const headerOffset = encoder.writeRun([sum], 0, 1);
      encoder.writeRun(operations, start, end);
      encoder.skipHereIfAdmitted(headerOffset);
      combinedCounts ??= [];
      combinedCounts[start] = count;
      continue;
    }
    while (
      end < operations.length &&
      end - start < MAX_OPERATIONS_PER_RUN &&
      canShareRun(first, operations[end]!)
    ) {
      if (countCombinable(operations, end) > 1) break;
      end++;
    }
    encoder.writeRun(operations, start, end);
  }

  view.setFloat64(payloadStart + 8, encoder.earliestTime, true);
  const { features } = encoder;
  const isSingleCall = operations.length === 1 && features !== 0 && !(features & ENTRIES_FEATURE);
  return {
    script: getScript(isSingleCall ? features | SINGLE_CALL_FEATURE : features),
    keys: encoder.keys,
    payload: bytes.subarray(payloadStart, offset),
    operations,
    combinedCounts: combinedCounts ?? NO_COMBINED_COUNTS,
  };
}
