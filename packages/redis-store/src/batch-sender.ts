import { decodeReply, encodeBatch } from '@weir/core/internal/lua';
import { type Batch, type BatchReply, UnappliedError } from '@weir/core/store';
import type { Connection } from './clients/connection.js';
import type { InFlightTracker } from './in-flight-tracker.js';
import { createUnappliedError, getReplyCode } from './protocol/errors.js';
import type { KeyGroup } from './protocol/key-layout.js';
import { isRetryable, ScriptRunner } from './script-runner.js';

/** The clients' events do not cover every change of state, such as a hash slot that moves to another node. */
const CONNECTION_POLL_INTERVAL_MS = 5;

interface QueuedBatch {
  readonly batch: Batch;
  resolve(reply: Promise<BatchReply>): void;
  reject(error: Error): void;
}

/**
 * Sends one key group's batches in order. It queues them while earlier ones are being retried, and while the
 * client connects: the client's offline queue may be disabled, and is unbounded when enabled.
 */
export class OrderedBatchSender {
  readonly #connection: Connection;
  readonly #tracker: InFlightTracker;
  readonly #group: KeyGroup;
  readonly #runner: ScriptRunner;
  /** By `inFlightIndex`, the batch that awaits its reply. */
  readonly #pendingBatches: (Batch | undefined)[] = [];
  readonly #queue: QueuedBatch[] = [];
  /** The reply to the batch that was sent last, after any retry. */
  #lastReply: Promise<BatchReply> | undefined;
  /** Resolves when every batch that needs a retry has had it. */
  #retries: Promise<void> | undefined;
  #pollTimer: NodeJS.Timeout | undefined;

  constructor(connection: Connection, tracker: InFlightTracker, group: KeyGroup) {
    this.#connection = connection;
    this.#tracker = tracker;
    this.#group = group;
    this.#runner = new ScriptRunner(connection, group);
  }

  execute(batch: Batch): Promise<BatchReply> {
    // Core reuses an index early only when the batch that had it has timed out.
    const timedOutBatch = this.#pendingBatches[batch.inFlightIndex];
    if (timedOutBatch !== undefined) this.#abandon(timedOutBatch);
    this.#pendingBatches[batch.inFlightIndex] = batch;

    const isNext = this.#queue.length === 0 && this.#retries === undefined;
    if (isNext && this.#connection.getState(this.#group.hashSlot) === 'ready') return this.#send(batch);
    return new Promise((resolve, reject) => {
      this.#queue.push({ batch, resolve, reject });
      this.#flushQueue();
    });
  }

  #send(batch: Batch): Promise<BatchReply> {
    const encoded = encodeBatch(batch);
    this.#tracker.add(batch);
    const previousReply = this.#lastReply;
    this.#lastReply = this.#runner.send(encoded).then(
      (reply) => {
        this.#tracker.complete(batch);
        this.#removePending(batch);
        return decodeReply(reply, encoded);
      },
      (error) => this.#handleError(batch, error, previousReply).finally(() => this.#removePending(batch)),
    );
    return this.#lastReply;
  }

  #removePending(batch: Batch): void {
    if (this.#pendingBatches[batch.inFlightIndex] === batch)
      this.#pendingBatches[batch.inFlightIndex] = undefined;
  }

  async #handleError(
    batch: Batch,
    error: unknown,
    previousReply: Promise<BatchReply> | undefined,
  ): Promise<BatchReply> {
    if (!isRetryable(error)) {
      this.#tracker.remove(batch);
      if (getReplyCode(error) === 'READONLY') this.#connection.refreshRoute(this.#group);
      throw this.#runner.classifyError(error);
    }
    this.#tracker.complete(batch);
    batch.reportProgress();

    // Retries keep the order of sending, even where a redirected batch fails after its successors.
    const reply = Promise.allSettled([previousReply]).then(() => this.#retry(batch, error));
    const retries: Promise<void> = Promise.allSettled([this.#retries, reply]).then(() => {
      if (this.#retries !== retries) return;
      this.#retries = undefined;
      this.#flushQueue();
    });
    this.#retries = retries;
    return reply;
  }

  #retry(batch: Batch, error: unknown): Promise<BatchReply> {
    this.#tracker.add(batch);
    const reply = this.#runner.retry(batch, error);
    reply.then(
      () => this.#tracker.complete(batch),
      () => this.#tracker.remove(batch),
    );
    return reply;
  }

  readonly #flushQueue = (): void => {
    clearTimeout(this.#pollTimer);
    if (this.#retries !== undefined || this.#queue.length === 0) return;
    const state = this.#connection.getState(this.#group.hashSlot);
    if (state === 'connecting') {
      this.#pollTimer = setTimeout(this.#flushQueue, CONNECTION_POLL_INTERVAL_MS).unref();
    } else if (state === 'ready') {
      for (const { batch, resolve } of this.#queue.splice(0)) resolve(Promise.try(() => this.#send(batch)));
    } else {
      for (const { batch, reject } of this.#queue.splice(0)) {
        this.#removePending(batch);
        reject(createUnappliedError(state));
      }
      this.#connection.refreshRoute(this.#group);
    }
  };

  /** If the batch was sent, its promise still settles, so that core learns whether it was applied. */
  #abandon(batch: Batch): void {
    this.#tracker.remove(batch);
    const index = this.#queue.findIndex((queued) => queued.batch === batch);
    if (index >= 0) this.#queue.splice(index, 1)[0]!.reject(new UnappliedError('the batch was never sent'));
    // A retry that hangs on a dead node must not delay the batches for its successor.
    this.#retries = undefined;
    this.#lastReply = undefined;
    this.#connection.refreshRoute(this.#group);
  }
}
