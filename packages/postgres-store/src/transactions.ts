import { type Batch, type BatchReply, LruCache, type Operation } from '@weir/core/store';
import type { Connection, StatementResult } from './connection.js';
import { applyToRows, createEmptyRow, getRowKeys, needsLock, parseRows, predictExpiry } from './rows.js';
import type { ClockResult, ReadResult, Row, Statements } from './statements.js';

/** A sliding window's state grows with its key's traffic, so few large rows are cached. Lengths are in hex digits. */
const MAX_SMALL_STATE_LENGTH = 256;
const CACHED_SMALL_ROW_COUNT = 50_000;
const CACHED_LARGE_ROW_COUNT = 1000;
/** How far the estimated time of an optimistic decision may be behind the database's clock. */
const MAX_CLOCK_LAG_MS = 100;
/** Returning the clock adds to the planning of an optimistic write, so it is read only this often. */
const CLOCK_READ_INTERVAL_MS = 50;
/** A reading whose round trip took longer may be as far behind, so the next write reads the clock again. */
const MAX_CLOCK_ROUND_TRIP_MS = 5;
/** A miss costs a round trip and a hit saves one, so each miss suspends optimistic writes for this many calls. */
const CALLS_SKIPPED_PER_MISS = 8;

/**
 * Applies operations in one transaction. That takes two round trips: lock and read, then write and commit. A lone
 * call is first decided on the rows that this process saw last, and written in one round trip if they are unchanged.
 */
export class TransactionRunner {
  readonly #statements: Statements;
  readonly #smallRows = new LruCache<string, Row>(CACHED_SMALL_ROW_COUNT);
  readonly #largeRows = new LruCache<string, Row>(CACHED_LARGE_ROW_COUNT);
  /** The database's time minus `performance.now()`, erring low. */
  #clockOffsetMs: number | undefined;
  #nextClockReadAt = 0;
  #skippedCallCount = 0;

  constructor(statements: Statements) {
    this.#statements = statements;
  }

  /** Rejects with `lock_not_available`, leaving the transaction aborted, if a row stays locked. */
  async run(connection: Connection, batch: Batch): Promise<BatchReply> {
    const { operations, deadline, reportProgress } = batch;
    if (operations.length === 0) return { now: await this.#queryClock(connection), results: [] };
    const reply =
      operations.length === 1 && (await this.#runOptimistically(connection, operations[0]!, deadline));
    if (reply) return reply;

    const keys = getRowKeys(operations);
    const lockedKeys = operations.every(needsLock) ? keys : getRowKeys(operations.filter(needsLock));
    const newRowExpiry = predictExpiry(operations[0]!, Math.min(Date.now(), deadline));
    const sentAt = performance.now();
    const read = (await connection.send(this.#statements.lockAndRead(lockedKeys, keys, newRowExpiry))).at(
      -1,
    )!;
    reportProgress();
    const now = this.#readClock(read, sentAt);
    const { rows: rowsText, synchronous_commit } = read.rows[0] as ReadResult;
    this.#statements.forcesSynchronousCommit = synchronous_commit === 'off';
    if (now > deadline) {
      await connection.send(['ROLLBACK']);
      return { now, results: 'late' };
    }

    const rows = parseRows(rowsText);
    const { results, changedRows } = applyToRows(operations, rows, now);
    if (changedRows.length === 0) {
      await connection.send(['ROLLBACK']);
    } else {
      for (const row of changedRows) rows.set(row.key, row);
      const placeholderRows = lockedKeys.filter((key) => !rows.has(key)).map(createEmptyRow);
      const statements = this.#statements.writeAndCommit([...changedRows, ...placeholderRows], deadline);
      const [write] = await connection.sendCommit(statements);
      if (write!.rowCount === 0) return { now: await this.#queryClock(connection), results: 'late' };
    }
    if (operations.length === 1) for (const key of keys) this.#cacheRow(rows.get(key) ?? createEmptyRow(key));
    return { now, results };
  }

  /** Resolves to `undefined` if nothing was written. A key that is not cached is assumed to have no usage. */
  async #runOptimistically(
    connection: Connection,
    operation: Operation,
    batchDeadline: number,
  ): Promise<BatchReply | undefined> {
    if (this.#clockOffsetMs === undefined || this.#skippedCallCount-- > 0) return undefined;
    this.#skippedCallCount = 0;
    const now = this.#estimateTime();
    const keys = getRowKeys([operation]);
    // The write may still wait for a row lock after it has checked the clock.
    const deadline = Math.min(now + MAX_CLOCK_LAG_MS, batchDeadline - this.#statements.lockWaitMs);
    if (deadline < now) return undefined;

    const rows = keys
      .flatMap((key) => this.#smallRows.get(key) ?? this.#largeRows.get(key) ?? [])
      .filter(({ expiresAt }) => expiresAt > now);
    const { results, changedRows } = applyToRows(
      [operation],
      new Map(rows.map((row) => [row.key, row])),
      now,
    );
    // Only a write verifies the cached rows, and it must leave no empty row behind.
    if (changedRows.length < keys.length || changedRows.some(({ state }) => state === '')) return undefined;

    const sentAt = performance.now();
    const readsClock = sentAt >= this.#nextClockReadAt;
    const statements = this.#statements.writeIfUnchanged(
      changedRows,
      { now, deadline, keys, rows },
      readsClock,
    );
    const write = (await connection.sendCommit(statements)).at(-2)!;
    if (write.rowCount === 0) {
      this.#skippedCallCount = CALLS_SKIPPED_PER_MISS;
      return undefined;
    }
    for (const row of changedRows) this.#cacheRow(row);
    return { now: readsClock ? this.#readClock(write, sentAt) : this.#estimateTime(), results };
  }

  async #queryClock(connection: Connection): Promise<number> {
    const sentAt = performance.now();
    const [clock] = await connection.send(this.#statements.readClock());
    return this.#readClock(clock!, sentAt);
  }

  #readClock({ rows }: StatementResult, sentAt: number): number {
    const now = Number((rows[0] as ClockResult).now);
    const receivedAt = performance.now();
    this.#clockOffsetMs = now - receivedAt;
    this.#nextClockReadAt =
      receivedAt - sentAt <= MAX_CLOCK_ROUND_TRIP_MS ? receivedAt + CLOCK_READ_INTERVAL_MS : 0;
    return now;
  }

  #estimateTime(): number {
    return Math.floor(performance.now() + this.#clockOffsetMs!);
  }

  #cacheRow(row: Row): void {
    const isSmall = row.state.length <= MAX_SMALL_STATE_LENGTH;
    (isSmall ? this.#largeRows : this.#smallRows).delete(row.key);
    (isSmall ? this.#smallRows : this.#largeRows).set(row.key, row);
  }
}
