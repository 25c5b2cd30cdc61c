import {
  isAdmission,
  type Operation,
  type OperationResult,
  type StoreErrorPolicy,
} from '../../model/operation.js';
import { type Backend, KeyOverloadedError } from './backend.js';
import { createStoreError, type Failure } from './failure.js';
import { createUncountedResult, Fallback, refundsDeferredCharge } from './fallback.js';
import type { HealthReporter } from './health.js';
import { LocalCache } from './local-cache.js';
import type { LocalRecord } from './local-record.js';
import { Partition, type PartitionOptions } from './partition.js';
import type { PendingOperation } from './pipeline.js';
import { UnconfirmedUsage } from './unconfirmed-usage.js';
import { WriteQueue } from './write-queue.js';

const MAX_PENDING_OPERATIONS = 100_000;
/** Where nothing runs in the background, each call also carries the deferred writes of this many other keys. */
const KEYS_FLUSHED_PER_CALL = 2;
const KEYS_SCANNED_PER_CALL = 16;

type Result = OperationResult | Promise<OperationResult>;

export interface DispatcherOptions extends Omit<PartitionOptions, 'onRecovery' | 'getPendingCount'> {
  readonly maxLocalKeys: number;
}

/** An operation in a partition's pipeline, and its caller's promise. */
class Call implements PendingOperation {
  readonly operation: Operation;
  /** The operation as the caller gave it. It differs only in the limits that `unconfirmed` reduced. */
  readonly request: Operation;
  readonly policy: StoreErrorPolicy;
  readonly unconfirmed: UnconfirmedUsage | undefined;
  /** The records whose cached refusals this operation may lift. */
  releasedRecords: LocalRecord[] | undefined;
  /** The dispatcher's count of operations without a store result, when this one was sent. */
  failureCountAtSend = 0;
  readonly promise: Promise<OperationResult>;
  readonly #dispatcher: Dispatcher;
  #resolve!: (result: Result) => void;

  constructor(
    dispatcher: Dispatcher,
    request: Operation,
    policy: StoreErrorPolicy,
    unconfirmed: UnconfirmedUsage | undefined,
  ) {
    this.operation = unconfirmed?.reduceLimits() ?? request;
    this.request = request;
    this.policy = policy;
    this.unconfirmed = unconfirmed;
    this.#dispatcher = dispatcher;
    this.promise = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  resolve(result: OperationResult, decidedAt: number): void {
    this.#resolve(this.#dispatcher.handleResult(this, result, decidedAt));
  }

  reject(failure: Failure): void {
    this.#resolve(this.#dispatcher.handleFailure(this, failure));
  }
}

/** Runs an operation whose keys can be applied together: from a cached refusal, in the store, or by the fallback. */
export class Dispatcher {
  readonly cache: LocalCache;
  readonly queue: WriteQueue;
  readonly #backend: Backend;
  readonly #health: HealthReporter;
  readonly #fallback: Fallback;
  readonly #partitionOptions: PartitionOptions;
  readonly #partitions: Partition[] = [];
  #pendingCount = 0;
  /** Operations that got no result from the store, whether or not they were sent. */
  #failureCount = 0;

  constructor(options: DispatcherOptions) {
    const { backend, health, maxLocalKeys } = options;
    const runsInBackground = backend.schedule !== undefined;
    this.#backend = backend;
    this.#health = health;
    this.#partitionOptions = {
      ...options,
      onRecovery: () => this.queue.resume(),
      getPendingCount: () => this.#pendingCount,
    };
    this.cache = new LocalCache(maxLocalKeys, runsInBackground);
    this.queue = new WriteQueue({
      capacity: maxLocalKeys,
      runsInBackground,
      isAvailable: ({ namespace, key }) => this.#getPartition(key).acceptsWrites(namespace, key),
      send: (operation) => this.#send(operation, 'deny', undefined),
      onDropped: (cause) => health.warn('a deferred write was dropped', cause),
    });
    this.#fallback = new Fallback(this.cache, this.queue);
  }

  run(operation: Operation, policy: StoreErrorPolicy): Result {
    const cachedRefusal = isAdmission(operation) ? this.cache.getCachedRefusal(operation) : undefined;
    if (cachedRefusal !== undefined) return cachedRefusal;
    if (operation.kind === 'settle' && refundsDeferredCharge(operation))
      return this.#refundDeferredCharge(operation);

    const cause = this.#getPartition(operation.entries[0]!.key).checkBreakers(operation);
    if (cause !== undefined) return this.#runWithoutStore(operation, policy, { cause, outcome: 'unapplied' });
    // A Worker drops the operations of a cancelled request, so there the count would only grow.
    if (this.#pendingCount >= MAX_PENDING_OPERATIONS && this.#backend.schedule)
      return this.#shed(operation, policy);
    return this.queue.size === 0
      ? this.#send(operation, policy, undefined)
      : this.#sendAfterDeferredWrites(operation, policy);
  }

  /** `run` for an admission, through `Backend.executeSync`. */
  runSync(operation: Operation, policy: StoreErrorPolicy): OperationResult {
    const reply = this.#getPartition(operation.entries[0]!.key).sendSync(operation);
    if ('cause' in reply) return this.#runWithoutStore(operation, policy, reply) as OperationResult;
    this.cache.recordResult(operation, reply, performance.now());
    return reply;
  }

  handleResult(call: Call, storeResult: OperationResult, decidedAt: number): Result {
    const { request, operation } = call;
    this.#finish(call);
    this.cache.recordResult(operation, storeResult, decidedAt);
    const result = call.unconfirmed?.restoreLimits(storeResult) ?? storeResult;
    if (!result.allowed) this.cache.cacheRefusal(request, result, decidedAt);
    else if (call.failureCountAtSend !== this.#failureCount && isAdmission(request))
      return this.#reconcileWithFallback(call, result);
    if (request.kind === 'reset') {
      for (const { key } of request.entries)
        this.queue.discard(request.namespace, key, ({ status }) => status === 'unconfirmed');
    }
    return result;
  }

  handleFailure(call: Call, failure: Failure): Result {
    const { request } = call;
    this.#finish(call);
    void failure.lateResult?.then((result) => result && this.cache.recordLateResult(request, result));
    return this.#runWithoutStore(request, call.policy, failure);
  }

  /**
   * For a call that the store admitted while other operations failed. The store did not count the calls that
   * the fallback admitted meanwhile, nor a deferred charge that failed ahead of this call.
   */
  #reconcileWithFallback({ request, policy }: Call, result: OperationResult): Result {
    const now = this.#getPartition(request.entries[0]!.key).clock.getTime();
    if (policy !== 'local' || !this.#fallback.refundIfOverLimit(request, result, now)) return result;
    const cause = new Error('calls that were counted locally have used up the limit');
    return this.#runWithoutStore(request, policy, { cause, outcome: 'unapplied' });
  }

  #getPartition(key: string): Partition {
    const index = this.#backend.getPartitionIndex?.(key) ?? 0;
    this.#partitions[index] ??= new Partition(index, this.#partitionOptions);
    return this.#partitions[index];
  }

  #send(
    operation: Operation,
    policy: StoreErrorPolicy,
    unconfirmed: UnconfirmedUsage | undefined,
  ): Promise<OperationResult> {
    const call = new Call(this, operation, policy, unconfirmed);
    if (mayLiftRefusal(operation)) {
      call.releasedRecords = operation.entries.map(({ key }) =>
        this.cache.getOrCreate(operation.namespace, key),
      );
      for (const record of call.releasedRecords) {
        record.pendingReleaseCount++;
        for (const lease of record.leases ?? []) lease.handleOperationSent(operation.kind);
      }
    }
    call.failureCountAtSend = this.#failureCount;
    this.#pendingCount++;
    this.#getPartition(operation.entries[0]!.key).send(call);
    return call.promise;
  }

  #finish({ releasedRecords }: Call): void {
    this.#pendingCount--;
    if (releasedRecords !== undefined) for (const record of releasedRecords) record.pendingReleaseCount--;
  }

  /** The store must know a key's deferred writes before it decides for that key again. */
  #sendAfterDeferredWrites(operation: Operation, policy: StoreErrorPolicy): Result {
    const flush = this.#flushKeys(operation);
    if (this.#backend.schedule) return this.#sendWithUnconfirmed(operation, policy);
    if (flush === undefined) {
      void this.queue.flushSome(KEYS_FLUSHED_PER_CALL, KEYS_SCANNED_PER_CALL);
      return this.#sendWithUnconfirmed(operation, policy);
    }
    return flush.then(() => {
      const cause = this.#getPartition(operation.entries[0]!.key).checkBreakers(operation);
      if (cause === undefined) return this.#sendWithUnconfirmed(operation, policy);
      return this.#runWithoutStore(operation, policy, { cause, outcome: 'unapplied' });
    });
  }

  #sendWithUnconfirmed(operation: Operation, policy: StoreErrorPolicy): Result {
    const { namespace, entries } = operation;
    const isOrdered = this.#backend.schedule !== undefined;
    if (
      !isAdmission(operation) ||
      entries.every(({ key }) => this.queue.getWrites(namespace, key).length === 0)
    ) {
      return this.#send(operation, policy, undefined);
    }
    // Without an ordered pipeline, this operation may overtake the charges that another request is sending.
    const unconfirmed = new UnconfirmedUsage(operation, (key) =>
      this.queue
        .getWrites(namespace, key)
        .filter(({ kind, status }) => kind === 'charge' && (status === 'unconfirmed' || !isOrdered)),
    );
    return this.#send(operation, policy, unconfirmed.isEmpty ? undefined : unconfirmed);
  }

  #flushKeys({ namespace, entries }: Operation): Promise<unknown> | undefined {
    const flushes = entries.flatMap(({ key }) => this.queue.flushKey(namespace, key) ?? []);
    return flushes.length > 0 ? Promise.all(flushes) : undefined;
  }

  /** Only the queue knows where the charge went, so the settlement passes through it even if the store is up. */
  #refundDeferredCharge(operation: Operation): Result {
    const partition = this.#getPartition(operation.entries[0]!.key);
    const result = this.#fallback.applyAndDefer(
      operation,
      { outcome: 'unapplied' },
      partition.clock.getTime(),
    );
    if (partition.checkBreakers(operation) !== undefined) return result;
    return this.#flushKeys(operation)?.then(() => result) ?? result;
  }

  #runWithoutStore(operation: Operation, policy: StoreErrorPolicy, failure: Failure): Result {
    const { kind, entries, withoutFallback } = operation;
    this.#failureCount++;
    const now = this.#getPartition(entries[0]!.key).clock.getTime();
    if (this.#health.logger) this.#health.logOutage(this.#health.logger);
    if (isAdmission(operation) && !withoutFallback) {
      if (failure.cause instanceof KeyOverloadedError) return createUncountedResult(operation, 'deny');
      return this.#fallback.decide(operation, policy, failure, now);
    }
    const isDeferrable = kind === 'charge' || kind === 'settle' || kind === 'renew';
    if (isDeferrable && !withoutFallback && failure.outcome !== 'rejected') {
      return this.#fallback.applyAndDefer(operation, failure, now);
    }
    return Promise.reject(createStoreError(this.#backend.name, failure));
  }

  /** Refuses admissions under every policy, since a flood could otherwise lift the limit. */
  #shed(operation: Operation, policy: StoreErrorPolicy): Result {
    const cause = new KeyOverloadedError(`${MAX_PENDING_OPERATIONS} calls are pending`);
    this.#health.warn('the store cannot keep up, so further calls are refused', cause);
    return this.#runWithoutStore(operation, policy, { cause, outcome: 'unapplied' });
  }
}

/** Whether the operation may leave a key with more capacity than it had. */
function mayLiftRefusal({ kind, entries }: Operation): boolean {
  if (kind === 'settle') return entries.some(({ amount }) => amount < 0);
  return kind === 'reset' || kind === 'block' || kind === 'unblock';
}
