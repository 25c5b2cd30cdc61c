// Converts between core's operations and states and the table's rows, whose keys and states are in hex.
import { applyBatch, type BatchUpdate, getStorageKey, type Operation } from '@weir/core/store';
import type { Row } from './statements.js';

const MIN_EXPIRY_STEP_MS = 2 ** 10;
const MAX_EXPIRY_STEP_MS = 2 ** 22;

const encoder = new TextEncoder();

function toRowKey(storageKey: string): string {
  return encoder.encode(storageKey).toHex();
}

/** Distinct and sorted: every process locks rows in that order, so none can deadlock. */
export function getRowKeys(operations: readonly Operation[]): string[] {
  const storageKeys = new Set<string>();
  for (const { namespace, entries } of operations) {
    for (const { key } of entries) storageKeys.add(getStorageKey(namespace, key));
  }
  return Array.from(storageKeys, toRowKey).sort();
}

export function needsLock({ kind }: Operation): boolean {
  return kind !== 'peek';
}

/** Parses `ReadResult.rows`. */
export function parseRows(text: string | null): Map<string, Row> {
  const rows = new Map<string, Row>();
  for (const fields of text?.split(',') ?? []) {
    const [key, state, expiresAt] = fields.split(':') as [string, string, string];
    rows.set(key, { key, state, expiresAt: Number(expiresAt) });
  }
  return rows;
}

/** Rounded up, so that most updates leave the indexed column unchanged and PostgreSQL updates no index. */
function roundExpiry(expiresAt: number, now: number): number {
  const lifetimeMs = Math.min(Math.max(expiresAt - now, MIN_EXPIRY_STEP_MS), MAX_EXPIRY_STEP_MS);
  const stepMs = 2 ** Math.round(Math.log2(lifetimeMs));
  return Math.ceil(expiresAt / stepMs) * stepMs;
}

/** The probable expiry of a new row. If the row is inserted with it, its first update touches no index either. */
export function predictExpiry({ entries }: Operation, now: number): number {
  return roundExpiry(now + Math.max(0, ...entries[0]!.limitSet.limits.map(({ windowMs }) => windowMs)), now);
}

export function createEmptyRow(key: string): Row {
  return { key, state: '', expiresAt: 0 };
}

/** Returns a result for each operation, and the rows that changed. */
export function applyToRows(
  operations: readonly Operation[],
  rows: ReadonlyMap<string, Row>,
  now: number,
): { results: BatchUpdate['results']; changedRows: Row[] } {
  const { results, updates } = applyBatch(operations, now, (storageKey) => {
    const row = rows.get(toRowKey(storageKey));
    return row && Buffer.from(row.state, 'hex');
  });
  const changedRows = Array.from(updates, ([storageKey, { state, expiresAt }]) => {
    const key = toRowKey(storageKey);
    if (state === undefined) return createEmptyRow(key);
    return { key, state: state.toHex(), expiresAt: roundExpiry(expiresAt, now) };
  });
  return { results, changedRows };
}
