import { applyToStoredState } from '../../engine/stored.js';
import type { CompiledLimit } from '../../model/limit.js';
import type { Entry, Operation, OperationKind, OperationResult } from '../../model/operation.js';
import type { LruNode } from '../../util/lru-cache.js';
import type { CachedRefusal } from './cached-refusal.js';
import { type DeferredWrite, getSingleLimitSet } from './deferred-write.js';
import { KnownUsage } from './known-usage.js';
import type { Lease } from './lease.js';

/** As many limits as the store keeps for one key. */
const MAX_USAGES = 16;
/** Slots of other processes get ids above those of real slots. */
const FIRST_FOREIGN_SLOT_ID = 2 ** 48 + 1;

/** Everything that this process knows about one key of a remote store. */
export class LocalRecord implements LruNode<LocalRecord> {
  readonly namespace: string;
  readonly key: string;
  older: LocalRecord | undefined;
  newer: LocalRecord | undefined;
  /** Whether the key is used up or blocked, which the cache evicts last. */
  isExhausted = false;
  /** Whether it was used since it was last considered for eviction. */
  isReferenced = false;
  /** The `performance.now()` time after which nothing here counts. */
  expiresAt = 0;
  refusal: CachedRefusal | undefined;
  /** Operations in flight that may lift `refusal`. Later calls must queue behind them. */
  pendingReleaseCount = 0;
  leases: Lease[] | undefined;
  #usages: KnownUsage | undefined;
  /** `endsAt` is on the store's clock. */
  #block: { readonly endsAt: number; readonly limit: CompiledLimit | undefined } | undefined;
  /** The concurrency slots among the known usage that this process holds. */
  #ownSlotIds: Set<number> | undefined;
  /** The engine state that decides during an outage. It is built on demand, and dropped at the next result. */
  #localState: { bytes: Uint8Array | undefined } | undefined;

  constructor(namespace: string, key: string) {
    this.namespace = namespace;
    this.key = key;
  }

  /** `time` is a `performance.now()` time. It is rounded up, since V8 would allocate a box for a fraction. */
  retainUntil(time: number): void {
    this.expiresAt = Math.max(this.expiresAt, Math.ceil(time));
  }

  getUsage(limitId: number): KnownUsage | undefined {
    let usage = this.#usages;
    while (usage !== undefined && usage.limit.id !== limitId) usage = usage.next;
    return usage;
  }

  /**
   * Records the store's result for `operation.entries[entryIndex]`, whose statuses start at
   * `result.limits[statusIndex]`. `decidedAt` is `result.now` as a `performance.now()` time.
   */
  update(
    operation: Operation,
    result: OperationResult,
    entryIndex: number,
    statusIndex: number,
    decidedAt: number,
  ): void {
    const { kind, slotId } = operation;
    const { limitSet, amount } = operation.entries[entryIndex]!;
    const { limits } = limitSet;
    if (kind === 'reset') this.#usages = this.#ownSlotIds = undefined;
    if (kind !== 'peek') this.refusal = undefined;
    this.#localState = undefined;

    let durationMs = 0;
    for (let i = 0; i < limits.length; i++) {
      const limit = limits[i]!;
      const status = result.limits[statusIndex + i]!;
      const usage = this.getUsage(limit.id) ?? this.#addUsage(limit);
      usage.update(limit, status, result.now, Math.max(amount, 0));
      durationMs = Math.max(durationMs, status.resetMs);
    }

    const block =
      result.blocks.length > 0 ? result.blocks.find((each) => each.entryIndex === entryIndex) : undefined;
    this.#block = block && { endsAt: result.now + block.remainingMs, limit: limits[block.limitIndex] };
    this.retainUntil(decidedAt + Math.max(durationMs, block?.remainingMs ?? 0));

    if (slotId === 0 || limitSet.slotTtlMs === 0 || kind === 'peek') return;
    if (kind === 'settle') this.#ownSlotIds?.delete(slotId);
    else if (result.allowed || kind === 'renew') this.#addOwnSlot(slotId, limits);
  }

  /** Whether a refusal or block by the store is still in effect at `now`, on the store's clock. */
  isRefusedAt(now: number, { limitSet }: Entry): boolean {
    if (this.#block !== undefined && now < this.#block.endsAt) return true;
    return limitSet.limits.some(({ id, algorithm }) => {
      const usage = this.getUsage(id);
      if (usage === undefined || usage.retryAfterMs === 0 || algorithm === 'concurrency') return false;
      return now < usage.reportedAt + usage.retryAfterMs;
    });
  }

  /**
   * Applies an operation of one entry in this process, at `now` on the store's clock. The state that it starts
   * from is the store's last report plus `deferredWrites`, which the store has yet to include.
   */
  applyLocally(operation: Operation, now: number, deferredWrites: readonly DeferredWrite[]): OperationResult {
    this.#localState ??= {
      bytes: applyToStoredState(undefined, this.#getHistory(now, deferredWrites), now).state,
    };
    const { results, state, changed, expiresAt } = applyToStoredState(
      this.#localState.bytes,
      [operation],
      now,
    );
    this.#localState.bytes = state;
    this.retainUntil(performance.now() + expiresAt - now);
    if (changed) this.refusal = undefined;
    return results[0]!;
  }

  /** The operations that rebuild what is known of the key in an empty state. */
  #getHistory(now: number, deferredWrites: readonly DeferredWrite[]): Operation[] {
    const { namespace, key } = this;
    const history: Operation[] = [];
    const add = (
      kind: OperationKind,
      limit: CompiledLimit | undefined,
      fields: Partial<Entry>,
      slotId = 0,
    ): void => {
      history.push({
        kind,
        namespace,
        entries: [{ key, limitSet: getSingleLimitSet(limit), amount: 0, ...fields }],
        slotId,
      });
    };

    for (let usage = this.#usages; usage !== undefined; usage = usage.next) {
      if (usage.used === 0 || now >= usage.reportedAt + usage.resetMs) continue;
      if (usage.limit.algorithm === 'concurrency') {
        const ownSlotIds = [...(this.#ownSlotIds ?? [])];
        for (let i = 0; i < usage.used; i++)
          add('renew', usage.limit, {}, ownSlotIds.pop() ?? FIRST_FOREIGN_SLOT_ID + i);
      } else {
        for (const [amount, chargedAt] of usage.toCharges()) {
          add('charge', usage.limit, { amount, chargeOffsetMs: chargedAt - now });
        }
      }
    }
    if (this.#block !== undefined && now < this.#block.endsAt) {
      const { limit, endsAt } = this.#block;
      add('block', limit, { amount: endsAt - now, blockCause: limit && 0 });
    }

    const processTime = performance.now();
    for (const write of deferredWrites) {
      // A refund that was sent may already be part of the store's report.
      const mayBeIncluded = write.kind === 'refund' && write.status !== 'queued';
      if (!mayBeIncluded && !write.isObsolete(processTime)) history.push(write.toOperation(processTime));
    }
    return history;
  }

  #addUsage(limit: CompiledLimit): KnownUsage {
    const added = new KnownUsage(limit, this.#usages);
    let last: KnownUsage | undefined = added;
    for (let count = 1; last !== undefined && count < MAX_USAGES; count++) last = last.next;
    if (last !== undefined) last.next = undefined;
    this.#usages = added;
    return added;
  }

  #addOwnSlot(slotId: number, limits: readonly CompiledLimit[]): void {
    this.#ownSlotIds ??= new Set();
    // A slot that expired unsettled would otherwise stay here. It cannot be among the latest `capacity`.
    const capacity = Math.max(
      ...limits.map((limit) => (limit.algorithm === 'concurrency' ? limit.capacity : 0)),
    );
    this.#ownSlotIds.delete(slotId);
    if (this.#ownSlotIds.add(slotId).size > capacity)
      this.#ownSlotIds.delete(this.#ownSlotIds.values().next().value!);
  }
}
