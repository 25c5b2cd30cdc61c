import type { Operation, OperationResult } from '../../model/operation.js';
import { getErrorMessage } from '../../util/logger.js';
import { type Backend, type BatchReply, UnappliedError } from './backend.js';
import { createFailure, type Failure } from './failure.js';
import { IdleTimer } from './idle-timer.js';
import type { StoreClock } from './store-clock.js';

/** An operation that awaits the store. Exactly one of its methods is called, once. */
export interface PendingOperation {
  readonly operation: Operation;
  /** `decidedAt` is `result.now` as a `performance.now()` time. */
  resolve(result: OperationResult, decidedAt: number): void;
  reject(failure: Failure): void;
}

export interface PipelineOptions {
  readonly backend: Backend;
  readonly timeoutMs: number;
  readonly connectTimeoutMs: number;
  /** The number of calls that await the store, in all partitions. */
  getPendingCount(): number;
}

/** The partition, as its pipeline sees it. */
export interface PipelineOwner {
  readonly index: number;
  readonly clock: StoreClock;
  /** Whether only probes are being sent, which must not keep the process alive. */
  isProbing(): boolean;
  /** Called before the operation is resolved or rejected; `failure` is `undefined` on success. */
  handleReply(operation: Operation, failure: Failure | undefined): void;
  handleBatchApplied(operationCount: number, latencyMs: number): void;
  /** `abandonedReplies` belong to batches that timed out while the backend still holds them. */
  handleBatchFailure(cause: Error, abandonedReplies: readonly Promise<unknown>[]): void;
}

interface InFlightBatch {
  readonly calls: readonly PendingOperation[];
  readonly inFlightIndex: number;
  readonly sentAt: number;
  reply: Promise<BatchReply> | undefined;
}

/**
 * Batches that are in flight together share one deadline. When one arrives late, so do all behind it, and
 * sending them again keeps their order. With a deadline each, a later batch could overtake an earlier one.
 */
interface DeadlineGroup {
  readonly deadline: number;
  /** The `performance.now()` time until which a batch may join. 0 if it is only sent to learn the store's time. */
  readonly openUntil: number;
  hasApplied: boolean;
}

/** After this many consecutive groups with late batches, one that applies nothing is an outage. */
const MAX_LATE_GROUPS = 10;
/** The longest that a responsive store may take to reach a batch, in multiples of `timeoutMs`. */
const MAX_DEADLINE_FACTOR = 8;

let sequence = 0;

/** Collects operations into batches, bounds how many are in flight, and resolves or rejects each operation. */
export class Pipeline {
  readonly #options: PipelineOptions;
  readonly #owner: PipelineOwner;
  readonly #idleTimer: IdleTimer;
  /** New operations join the last one. */
  readonly #unsentBatches: PendingOperation[][] = [];
  readonly #inFlightBatches: InFlightBatch[] = [];
  /** Batches of the current group that arrived late. They lead the next group. */
  readonly #lateBatches: PendingOperation[][] = [];
  /** The unsent batches that hold postponed operations. They lead `#unsentBatches`. */
  readonly #resumedBatches = new WeakSet<PendingOperation[]>();
  #group: DeadlineGroup | undefined;
  #lateGroupCount = 0;
  #isFlushScheduled = false;
  #lastBatchSize = 0;

  constructor(options: PipelineOptions, owner: PipelineOwner) {
    const { backend, timeoutMs, connectTimeoutMs } = options;
    this.#options = options;
    this.#owner = owner;
    this.#idleTimer = new IdleTimer({
      timeoutMs,
      isSuspended: (elapsedMs) =>
        elapsedMs + timeoutMs <= connectTimeoutMs && backend.isConnecting?.(owner.index) === true,
      onTimeout: () => this.#handleTimeout(),
    });
  }

  push(call: PendingOperation): void {
    const { batchSize } = this.#options.backend;
    const lastBatch = this.#unsentBatches.at(-1);
    const isIdle = lastBatch === undefined && this.#group === undefined;
    if (isIdle && this.#lastBatchSize === 1 && this.#options.getPendingCount() <= 1) {
      // Under light traffic nothing is likely to join this call, so it does not wait for the end of the turn.
      this.#send([call]);
    } else if (
      lastBatch === undefined ||
      lastBatch.length === batchSize ||
      this.#resumedBatches.has(lastBatch)
    ) {
      this.#unsentBatches.push([call]);
      this.#sendReadyBatches(false);
    } else if (lastBatch.push(call) === batchSize) {
      this.#sendReadyBatches(false);
    }
  }

  /** Sends full batches now. A partial one waits for the end of the event loop's turn, which may fill it. */
  #sendReadyBatches(isEndOfTurn: boolean): void {
    const { backend } = this.#options;
    while (this.#unsentBatches.length > 0 && this.#canSend()) {
      if (!isEndOfTurn && backend.schedule && this.#unsentBatches[0]!.length < backend.batchSize) {
        if (this.#isFlushScheduled) return;
        this.#isFlushScheduled = true;
        backend.schedule(this.#flush);
        return;
      }
      this.#send(this.#unsentBatches.shift()!);
    }
  }

  readonly #flush = (): void => {
    this.#isFlushScheduled = false;
    this.#sendReadyBatches(true);
  };

  #canSend(): boolean {
    if (this.#group === undefined) return true;
    if (this.#inFlightBatches.length === this.#options.backend.maxBatchesInFlight) return false;
    return this.#lateBatches.length === 0 && performance.now() < this.#group.openUntil;
  }

  #startGroup(now: number): DeadlineGroup {
    const { clock } = this.#owner;
    // One late group is attributed to a clock step. More of them mean that the store needs longer.
    const factor =
      this.#lateGroupCount > 1 ? Math.min(2 ** (this.#lateGroupCount - 1), MAX_DEADLINE_FACTOR) : 1;
    const spanMs = this.#options.timeoutMs * factor;
    this.#idleTimer.start(now, now + spanMs, !this.#owner.isProbing());
    const openUntil = clock.isKnown ? now + spanMs / 2 : 0;
    return { deadline: clock.getDeadline(now + spanMs), openUntil, hasApplied: false };
  }

  #send(calls: readonly PendingOperation[]): void {
    const sentAt = performance.now();
    let inFlightIndex = 0;
    while (this.#inFlightBatches.some((other) => other.inFlightIndex === inFlightIndex)) inFlightIndex++;
    const batch: InFlightBatch = { calls, inFlightIndex, sentAt, reply: undefined };
    this.#inFlightBatches.push(batch);
    this.#lastBatchSize = calls.length;
    this.#group ??= this.#startGroup(sentAt);

    try {
      batch.reply = this.#options.backend.execute({
        partitionIndex: this.#owner.index,
        inFlightIndex,
        sequence: ++sequence,
        operations: calls.map((call) => call.operation),
        deadline: this.#group.deadline,
        reportProgress: () => {
          if (this.#inFlightBatches.includes(batch)) this.#idleTimer.reportProgress(performance.now());
        },
      });
    } catch (error) {
      batch.reply = Promise.reject(error);
    }
    batch.reply.then(
      (reply) => this.#handleReply(batch, reply),
      (error) => this.#handleError(batch, error),
    );
  }

  /** Returns false if the batch had already timed out. */
  #removeInFlightBatch(batch: InFlightBatch): boolean {
    const index = this.#inFlightBatches.indexOf(batch);
    if (index === 0) this.#inFlightBatches.shift();
    else if (index > 0) this.#inFlightBatches.splice(index, 1);
    return index >= 0;
  }

  #handleReply(batch: InFlightBatch, { now: storeTime, results }: BatchReply): void {
    const { calls, sentAt } = batch;
    const now = performance.now();
    const decidedAt = this.#owner.clock.observe(storeTime, sentAt, now);
    if (!this.#removeInFlightBatch(batch)) return;
    this.#idleTimer.reportProgress(now);

    // Queued before any call is resolved, since a listener may make a call that must not overtake these.
    let appliedCount = calls.length;
    if (results === 'late' || results.includes('late')) {
      const lateCalls = calls.filter((_, i) => results === 'late' || results[i] === 'late');
      this.#lateBatches.push(lateCalls);
      appliedCount -= lateCalls.length;
    }
    if (appliedCount > 0) this.#group!.hasApplied = true;
    if (this.#inFlightBatches.length === 0) this.#endGroup();

    for (let i = 0; results !== 'late' && i < calls.length; i++) {
      const call = calls[i]!;
      const result = results[i]!;
      if (result === 'late') continue;
      if ('limits' in result) {
        this.#owner.handleReply(call.operation, undefined);
        call.resolve(result, decidedAt);
      } else if ('then' in result) {
        result.then(
          () => this.#resume(call),
          (cause) => this.#reject(call, { cause, outcome: 'unapplied' }),
        );
      } else {
        this.#reject(call, createFailure(result));
      }
    }
    if (appliedCount > 0) this.#owner.handleBatchApplied(appliedCount, now - sentAt);
    this.#sendReadyBatches(false);
  }

  #reject(call: PendingOperation, failure: Failure): void {
    this.#owner.handleReply(call.operation, failure);
    call.reject(failure);
  }

  /** Queues a postponed operation behind those resumed before it, and ahead of all that were never sent. */
  #resume(call: PendingOperation): void {
    const index = this.#unsentBatches.findLastIndex((batch) => this.#resumedBatches.has(batch));
    const lastBatch = this.#unsentBatches[index];
    if (lastBatch !== undefined && lastBatch.length < this.#options.backend.batchSize) {
      lastBatch.push(call);
    } else {
      const batch = [call];
      this.#resumedBatches.add(batch);
      this.#unsentBatches.splice(index + 1, 0, batch);
    }
    this.#sendReadyBatches(false);
  }

  #endGroup(): void {
    const hasApplied = this.#group?.hasApplied;
    this.#group = undefined;
    if (this.#options.backend.schedule) this.#idleTimer.pause();
    else this.#idleTimer.stop();

    if (this.#lateBatches.length === 0) {
      this.#lateGroupCount = 0;
    } else if (++this.#lateGroupCount > MAX_LATE_GROUPS && !hasApplied) {
      const problem = `${this.#lateGroupCount} consecutive batches arrived after their deadline`;
      this.#fail(new Error(`${problem} (\`timeout\`: ${this.#options.timeoutMs} ms)`), [], false);
    } else {
      this.#unsentBatches.unshift(...this.#lateBatches.splice(0));
    }
  }

  #handleError(batch: InFlightBatch, error: unknown): void {
    if (!this.#removeInFlightBatch(batch)) return;
    this.#fail(
      error instanceof Error ? error : new Error(getErrorMessage(error), { cause: error }),
      [batch],
      false,
    );
  }

  #handleTimeout(): void {
    const { backend, timeoutMs, connectTimeoutMs } = this.#options;
    const problem = backend.isConnecting?.(this.#owner.index)
      ? `not connected after ${Math.max(connectTimeoutMs, timeoutMs)} ms`
      : `no reply for ${timeoutMs} ms`;
    const connectionError = backend.getConnectionError?.();
    const cause = new Error(connectionError ? `${problem}: ${connectionError}` : problem);
    this.#fail(cause, this.#inFlightBatches.splice(0), true);
  }

  /** Rejects `batches` and everything unsent. Other batches in flight may yet be applied, so they continue. */
  #fail(cause: Error, batches: readonly InFlightBatch[], hasTimedOut: boolean): void {
    const unapplied: Failure = { cause, outcome: 'unapplied' };
    const mayBeApplied = this.#group?.openUntil !== 0 && !(cause instanceof UnappliedError);
    const unsentCalls = [...this.#lateBatches.splice(0), ...this.#unsentBatches.splice(0)].flat();
    if (this.#inFlightBatches.length === 0) this.#endGroup();
    this.#owner.handleBatchFailure(cause, hasTimedOut ? batches.map(({ reply }) => reply!) : []);

    for (const { calls, reply } of batches) {
      calls.forEach((call, index) => {
        if (!mayBeApplied) call.reject(unapplied);
        else if (!hasTimedOut) call.reject({ cause, outcome: 'unknown' });
        else call.reject({ cause, outcome: 'unknown', lateResult: getLateResult(reply!, index) });
      });
    }
    for (const call of unsentCalls) call.reject(unapplied);
  }
}

/** Stays pending if the reply does not tell whether the operation at `index` was applied. */
function getLateResult(reply: Promise<BatchReply>, index: number): Promise<OperationResult | undefined> {
  const { promise, resolve } = Promise.withResolvers<OperationResult | undefined>();
  const handleResult = (result: OperationResult | Error | 'late' | Promise<void>): void => {
    if (result === 'late' || result instanceof UnappliedError || result instanceof Promise)
      resolve(undefined);
    else if ('limits' in Object(result)) resolve(result as OperationResult);
  };
  reply.then(({ results }) => handleResult(results === 'late' ? results : results[index]!), handleResult);
  return promise;
}
