import { isAdmission, type Operation, type OperationResult } from '../../model/operation.js';
import { LruList } from '../../util/lru-cache.js';
import { flattenString } from '../../util/strings.js';
import { unrefTimer } from '../../util/timers.js';
import { CachedRefusal } from './cached-refusal.js';
import { KeyMap } from './key-map.js';
import { LocalRecord } from './local-record.js';

const SWEEP_INTERVAL_MS = 2000;
const RECORDS_PER_SWEEP = 20_000;

/**
 * The `LocalRecord` of each key in a store, up to `maxKeys`. Keys that are used up or blocked keep up to half
 * of that capacity to themselves, so that a flood of new keys does not evict them.
 */
export class LocalCache {
  readonly #maxKeys: number;
  readonly #canUseTimers: boolean;
  readonly #records = new KeyMap<LocalRecord>();
  readonly #ordinary = new LruList<LocalRecord>();
  readonly #exhausted = new LruList<LocalRecord>();
  #isSweepScheduled = false;
  /** When the latest refusal was cached, or `undefined` if all have expired, so that no call need look for one. */
  #latestRefusalAt: number | undefined;

  constructor(maxKeys: number, canUseTimers: boolean) {
    this.#maxKeys = maxKeys;
    this.#canUseTimers = canUseTimers;
  }

  get size(): number {
    return this.#records.size;
  }

  get(namespace: string, key: string): LocalRecord | undefined {
    return this.#records.get(namespace, key);
  }

  getOrCreate(namespace: string, key: string): LocalRecord {
    return this.#records.get(namespace, key) ?? this.#create(namespace, key);
  }

  /** Marks the record as recently used. */
  touch(record: LocalRecord, isExhausted: boolean): void {
    if (isExhausted === record.isExhausted) {
      // Relinking on every call would cost two cache misses. Eviction does it instead, as in the CLOCK algorithm.
      record.isReferenced = true;
    } else {
      this.#getList(record).remove(record);
      record.isExhausted = isExhausted;
      this.#getList(record).add(record);
    }
  }

  /** The store's result for a `consume` or `attempt`, if a cached refusal determines it. */
  getCachedRefusal(operation: Operation): OperationResult | undefined {
    if (this.#latestRefusalAt === undefined) return undefined;
    for (const { key } of operation.entries) {
      const record = this.#records.get(operation.namespace, key);
      const result = record?.pendingReleaseCount === 0 ? record.refusal?.getResult(operation) : undefined;
      if (result !== undefined) return result;
    }
    return undefined;
  }

  /** `decidedAt` is `result.now` as a `performance.now()` time. */
  recordResult(operation: Operation, result: OperationResult, decidedAt: number): void {
    const { namespace, entries, kind } = operation;
    for (let entryIndex = 0, statusIndex = 0; entryIndex < entries.length; entryIndex++) {
      const { key, limitSet } = entries[entryIndex]!;
      const record = this.getOrCreate(namespace, key);
      record.update(operation, result, entryIndex, statusIndex, decidedAt);
      this.touch(record, isExhausted(result, statusIndex, limitSet.limits.length));
      statusIndex += limitSet.limits.length;
      if (record.leases === undefined) continue;
      if (kind === 'reset') for (const lease of record.leases) lease.discard();
      else if (!result.allowed) for (const lease of record.leases) lease.end();
    }
  }

  /** Records the result of an operation that had timed out, unless the store has reported on its keys since. */
  recordLateResult(operation: Operation, result: OperationResult): void {
    const isOutdated = operation.entries.some(({ key, limitSet }) => {
      const record = this.get(operation.namespace, key);
      return limitSet.limits.some(({ id }) => (record?.getUsage(id)?.reportedAt ?? 0) > result.now);
    });
    if (!isOutdated) this.recordResult(operation, result, performance.now());
  }

  /** Caches a refusal on the first key that caused it, where any later change to that key removes it. */
  cacheRefusal(operation: Operation, result: OperationResult, decidedAt: number): void {
    if (result.allowed || !isAdmission(operation)) return;
    const keysByStatus = operation.entries.flatMap(({ key, limitSet }) => limitSet.limits.map(() => key));
    const [block] = result.blocks;
    const key = block
      ? operation.entries[block.entryIndex]!.key
      : keysByStatus[result.limits.findIndex(({ retryAfterMs }) => retryAfterMs > 0)]!;
    const record = this.getOrCreate(operation.namespace, key);
    record.refusal = new CachedRefusal(operation, result, decidedAt);
    this.#latestRefusalAt = decidedAt;
    record.retainUntil(decidedAt + SWEEP_INTERVAL_MS);
  }

  #create(namespace: string, key: string): LocalRecord {
    if (this.#records.size >= this.#maxKeys) {
      const mustEvictExhausted = this.#exhausted.size * 2 > this.#maxKeys;
      const list = mustEvictExhausted ? this.#exhausted : this.#ordinary;
      for (let oldest = list.oldest!; oldest.isReferenced; oldest = list.oldest!) {
        oldest.isReferenced = false;
        list.touch(oldest);
      }
      this.#delete(list.oldest!);
    }
    const record = new LocalRecord(namespace, flattenString(key));
    this.#records.add(namespace, record.key, record);
    this.#ordinary.add(record);
    if (!this.#isSweepScheduled && this.#canUseTimers) LocalCache.#scheduleSweep(this);
    return record;
  }

  #delete(record: LocalRecord): void {
    this.#records.delete(record.namespace, record.key);
    this.#getList(record).remove(record);
  }

  #getList(record: LocalRecord): LruList<LocalRecord> {
    return record.isExhausted ? this.#exhausted : this.#ordinary;
  }

  /** Static and through a weak reference, so that the timer does not retain a dropped store. */
  static #scheduleSweep(cache: LocalCache): void {
    cache.#isSweepScheduled = true;
    unrefTimer(setTimeout(LocalCache.#sweep, SWEEP_INTERVAL_MS, new WeakRef(cache)));
  }

  static #sweep(reference: WeakRef<LocalCache>): void {
    const cache = reference.deref();
    if (cache === undefined) return;
    const now = performance.now();
    for (const record of cache.#records.scan(RECORDS_PER_SWEEP)) {
      if (record.expiresAt <= now && record.pendingReleaseCount === 0) cache.#delete(record);
    }
    if (now - (cache.#latestRefusalAt ?? now) > SWEEP_INTERVAL_MS) cache.#latestRefusalAt = undefined;
    cache.#isSweepScheduled = false;
    if (cache.size > 0) LocalCache.#scheduleSweep(cache);
  }
}

/** Whether a key of the result is blocked, or one of `count` limits from `statusIndex` on refuses or is used up. */
export function isExhausted(
  { limits, blocks }: OperationResult,
  statusIndex: number,
  count: number,
): boolean {
  for (let i = statusIndex; i < statusIndex + count; i++) {
    if (limits[i]!.remaining === 0 || limits[i]!.retryAfterMs > 0) return true;
  }
  return blocks.length > 0;
}
