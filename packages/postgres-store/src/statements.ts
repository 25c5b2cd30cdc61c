// Several statements can share a round trip only if they have no parameters, so values are written into the
// text. They are numbers, times and hex digits, never a user's text. Nothing here outlasts its transaction, which
// is what PgBouncer's transaction mode requires. Results are text, which no type parser of the pool's would alter.
import { formatTableDefinition, type Identifiers } from './schema.js';

/** A row of the table, with its key and state in hex. An empty state means no usage. */
export interface Row {
  readonly key: string;
  readonly state: string;
  readonly expiresAt: number;
}

export interface ClockResult {
  /** Epoch milliseconds. */
  readonly now: string;
}

export interface ReadResult extends ClockResult {
  readonly synchronous_commit: string;
  /** `key:state:expiry` for each row that has usage, joined by commas. */
  readonly rows: string | null;
}

export interface LockResult {
  readonly key: string;
  /** The id of the transaction that has locked the row, or `null` if it is not locked. */
  readonly holder: string | null;
}

/** What an optimistic write assumed. */
export interface Precondition {
  /** The time of the decision, which the database's clock must have reached. */
  readonly now: number;
  readonly deadline: number;
  /** Every key of the decision, sorted. */
  readonly keys: readonly string[];
  /** The rows of `keys` that had not expired, in the same order. */
  readonly rows: readonly Row[];
}

/** The longest that a batch waits for a row lock before that row's operations are postponed. */
const MAX_LOCK_WAIT_MS = 50;
/** Any number serves, as long as every process uses the same. This one is "weir" in ASCII. */
const CREATION_LOCK = 0x77656972;
/** Arguments of the exact types spare the parser a search among overloads. */
const NOW = "floor(date_part(text 'epoch', clock_timestamp()) * float8 '1000')::bigint";
/** Stricter levels fail on a row that changed while they waited for it. */
const BEGIN = 'BEGIN ISOLATION LEVEL READ COMMITTED, READ WRITE';
/** A plan made from the statistics of a table that was empty a moment ago would read all of it. */
const USE_INDEX = 'SET LOCAL enable_seqscan = off';
const REPLACE_ROW =
  'ON CONFLICT (key) DO UPDATE SET state = excluded.state, expires_at_ms = excluded.expires_at_ms';

// Dollar quotes read the same whatever `standard_conforming_strings` is.
function formatBytes(hex: string): string {
  return `$hex$\\x${hex}$hex$::bytea`;
}

function formatBytesArray(hex: readonly string[]): string {
  return `$hex$ {\\\\x${hex.join(',\\\\x')}} $hex$::bytea[]`;
}

function formatTime(time: number): string {
  return `'${new Date(time).toISOString()}'`;
}

/** Each method returns the statements of one round trip. */
export class Statements {
  readonly lockWaitMs: number;
  /** Set when `synchronous_commit` is off. Every other value already waits for the disk, and maybe for standbys. */
  forcesSynchronousCommit = false;
  readonly #identifiers: Identifiers;
  readonly #table: string;
  readonly #begin: readonly string[];
  readonly #limitLockWait: string;

  constructor(identifiers: Identifiers, timeoutMs: number) {
    this.lockWaitMs = Math.min(MAX_LOCK_WAIT_MS, Math.ceil(timeoutMs / 4));
    this.#identifiers = identifiers;
    this.#table = identifiers.table;
    this.#limitLockWait = `SET LOCAL lock_timeout = ${this.lockWaitMs}`;
    this.#begin = [
      BEGIN,
      `SET LOCAL statement_timeout = ${Math.ceil(timeoutMs)}`,
      // Frees the locks of a suspended process before the calls that wait for them fail.
      `SET LOCAL idle_in_transaction_session_timeout = ${Math.ceil(timeoutMs / 2)}`,
      USE_INDEX,
    ];
  }

  /** Concurrent `CREATE TABLE IF NOT EXISTS` can fail, so an advisory lock serializes it. */
  createTable(): string[] {
    const lock = `SELECT pg_advisory_xact_lock(${CREATION_LOCK})`;
    return this.#inTransaction(lock, formatTableDefinition(this.#identifiers));
  }

  /** The result is a {@link ClockResult}. */
  readClock(): string[] {
    return [`SELECT ${NOW}::text AS now`];
  }

  /** Opens a transaction and locks `lockedKeys`. The last result is a {@link ReadResult} for `keys`. */
  lockAndRead(lockedKeys: readonly string[], keys: readonly string[], newRowExpiry: number): string[] {
    const read = `SELECT ${NOW}::text AS now, current_setting('synchronous_commit') AS synchronous_commit,
      string_agg(encode(key, 'hex') || ':' || encode(state, 'hex') || ':' || expires_at_ms, ',') AS rows
      FROM ${this.#table} WHERE key = ANY (${formatBytesArray(keys)}) AND state <> ''`;
    const lock = lockedKeys.length > 0 ? [this.#lock(lockedKeys, newRowExpiry)] : [];
    return [...this.#begin, this.#limitLockWait, ...lock, read];
  }

  /** Writes all of `rows` or, after `deadline`, none: the first result's `rowCount` says which. */
  writeAndCommit(rows: readonly Row[], deadline: number): string[] {
    // As a subquery, the clock is read once and not for each row.
    const statements = [this.#upsert(rows, `(SELECT clock_timestamp()) < ${formatTime(deadline + 1)}`)];
    const emptyKeys = rows.filter(({ state }) => state === '').map(({ key }) => key);
    if (emptyKeys.length > 0) {
      statements.push(
        `DELETE FROM ${this.#table} WHERE key = ANY (${formatBytesArray(emptyKeys)}) AND state = ''`,
      );
    }
    return [...statements, ...this.#getDurabilitySettings(), 'COMMIT'];
  }

  /**
   * A whole transaction that writes all of `rows` if `precondition` holds, and otherwise none. The last result but
   * one has the number of rows written and, if `readsClock`, a {@link ClockResult} for each.
   */
  writeIfUnchanged(rows: readonly Row[], precondition: Precondition, readsClock: boolean): string[] {
    const { now, deadline, keys } = precondition;
    const isInTime = `clock_timestamp() BETWEEN ${formatTime(now)} AND ${formatTime(deadline)}`;
    const returning = readsClock ? ` RETURNING ${NOW}::text AS now` : '';
    const begin = [BEGIN, this.#limitLockWait, ...this.#getDurabilitySettings()];
    const table = this.#table;

    if (keys.length > 1) {
      const expected = precondition.rows.map(({ key, state }) => `${key}:${state}`).join(',');
      const isUnchanged = `(SELECT ${isInTime} AND '${expected}' =
        coalesce(string_agg(encode(key, 'hex') || ':' || encode(state, 'hex'), ',' ORDER BY key), '')
        FROM ${table} WHERE key = ANY (${formatBytesArray(keys)}) AND state <> '' AND expires_at_ms > ${now})`;
      const lock = this.#lock(keys, rows[0]!.expiresAt);
      return [...begin, USE_INDEX, lock, this.#upsert(rows, isUnchanged) + returning, 'COMMIT'];
    }

    // One row needs no separate lock.
    const [key, state] = [formatBytes(rows[0]!.key), formatBytes(rows[0]!.state)];
    const [previous] = precondition.rows;
    if (previous !== undefined) {
      const update = `UPDATE ${table} SET state = ${state}, expires_at_ms = ${rows[0]!.expiresAt}
        WHERE key = ${key} AND state = ${formatBytes(previous.state)} AND ${isInTime}`;
      return [...begin, USE_INDEX, update + returning, 'COMMIT'];
    }
    const insert = `INSERT INTO ${table} AS stored (key, state, expires_at_ms)
      SELECT ${key}, ${state}, ${rows[0]!.expiresAt} WHERE ${isInTime}
      ${REPLACE_ROW} WHERE stored.expires_at_ms <= ${now}`;
    return [...begin, insert + returning, 'COMMIT'];
  }

  /** The last result but one has a {@link LockResult} for each of `keys` that has a committed row. */
  readLocks(keys: readonly string[]): string[] {
    const isRequested = `key = ANY (${formatBytesArray(keys)})`;
    return this.#inTransaction(`SELECT encode(key, 'hex') AS key, CASE WHEN key <> ALL (ARRAY(
        SELECT key FROM ${this.#table} WHERE ${isRequested} FOR UPDATE SKIP LOCKED
      )) THEN xmax::text END AS holder FROM ${this.#table} WHERE ${isRequested}`);
  }

  /** Fails with `lock_not_available` while another transaction has an uncommitted row for `key`. */
  probeLock(key: string): string[] {
    return [...this.#begin, this.#limitLockWait, this.#lock([key], 0), 'ROLLBACK'];
  }

  /** Deletes at most `rowCount` expired rows, skipping locked ones. The last result but one says how many. */
  deleteExpired(rowCount: number): string[] {
    return this.#inTransaction(`DELETE FROM ${this.#table} WHERE key = ANY (ARRAY(
      SELECT key FROM ${this.#table} WHERE expires_at_ms < (SELECT ${NOW})
      ORDER BY expires_at_ms LIMIT ${rowCount} FOR UPDATE SKIP LOCKED))`);
  }

  #inTransaction(...statements: string[]): string[] {
    return [...this.#begin, 'SET LOCAL lock_timeout = 0', ...statements, 'COMMIT'];
  }

  /** Locks `keys` in the order given, inserting an empty row for each new one. */
  #lock(keys: readonly string[], newRowExpiry: number): string {
    return `INSERT INTO ${this.#table} (key, state, expires_at_ms)
      VALUES (unnest(${formatBytesArray(keys)}), '', ${newRowExpiry})
      ON CONFLICT (key) DO UPDATE SET state = '' WHERE false`;
  }

  #upsert(rows: readonly Row[], condition: string): string {
    return `INSERT INTO ${this.#table} (key, state, expires_at_ms) SELECT
        unnest(${formatBytesArray(rows.map(({ key }) => key))}),
        unnest(${formatBytesArray(rows.map(({ state }) => state))}),
        unnest('{${rows.map(({ expiresAt }) => expiresAt)}}'::bigint[])
      WHERE ${condition}
      ${REPLACE_ROW}`;
  }

  #getDurabilitySettings(): string[] {
    return this.forcesSynchronousCommit ? ['SET LOCAL synchronous_commit = on'] : [];
  }
}
