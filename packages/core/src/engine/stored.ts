import type { Operation, OperationResult } from '../model/operation.js';
import { getAlgorithmCode } from '../model/usage-id.js';
import { WeirError } from '../util/errors.js';
import { ALGORITHMS_BY_CODE } from './algorithms/index.js';
import { applyOperation } from './engine.js';
import { applyEntries } from './entries.js';
import { getStateExpiry } from './expiry.js';
import { KeyState } from './key-state.js';

// As bytes, a key's state is this version and then its cells, as little-endian doubles.
const VERSION = 1;
const CELL_BYTES = 8;
/** Capacity for one more log entry, so that the usual charge does not copy the state. */
const SPARE_CELL_COUNT = 2;

export interface StateUpdate {
  /** Whether there is anything to write. */
  readonly changed: boolean;
  /** The state to keep, or `undefined` if nothing in it counts any more. */
  readonly state: Uint8Array | undefined;
  /** When the state may be deleted, in epoch milliseconds. */
  readonly expiresAt: number;
}

export function createFormatError(detail?: string): WeirError {
  return new WeirError(
    'WEIR_STORE_FORMAT',
    `A stored value is not in a format that this version of Weir reads${detail ? ` (${detail})` : ''}, so it ` +
      'was left as it is. Upgrade Weir, or delete the value if something else wrote it.',
  );
}

const sharedState = new KeyState();

/** Applies operations whose entries all have one key to that key's stored bytes. Throws if they are unreadable. */
export function applyToStoredState(
  stored: Uint8Array | undefined,
  operations: readonly Operation[],
  now: number,
): StateUpdate & { readonly results: OperationResult[] } {
  decodeState(stored, sharedState);
  const results = operations.map((operation) =>
    applyEntries(operation, (part) => applyOperation(sharedState, part, now)),
  );
  const { changed, state, expiresAt } = getUpdate(sharedState, stored, now);
  return { results, changed, state, expiresAt };
}

/** The id under which `applyBatch` reads and writes a key's state. It is stored format. */
export function getStorageKey(namespace: string, key: string): string {
  return `${namespace}:${key}`;
}

export interface BatchUpdate {
  /** One per operation, as `BatchReply.results` takes them. */
  readonly results: (OperationResult | Error)[];
  /** By storage key, the states that changed. One without a `state` is to be deleted. */
  readonly updates: Map<string, StateUpdate>;
}

/**
 * Applies a batch in a store that has locked its keys. `readState` is called once per storage key. An unreadable
 * state fails the operations on its key, and no others.
 */
export function applyBatch(
  operations: readonly Operation[],
  now: number,
  readState: (storageKey: string) => Uint8Array | undefined,
): BatchUpdate {
  const states = new Map<string, KeyState | Error>();
  const getState = (namespace: string, key: string): KeyState | Error => {
    const storageKey = getStorageKey(namespace, key);
    let state = states.get(storageKey);
    if (state === undefined) {
      state = tryDecodeState(readState(storageKey));
      states.set(storageKey, state);
    }
    return state;
  };
  const results = operations.map((operation) => {
    const { namespace, entries } = operation;
    const entryStates = entries.map(({ key }) => getState(namespace, key));
    const error = entryStates.find((state) => state instanceof Error);
    if (error) return error;
    return applyEntries(operation, (part) => {
      const index = entries.findIndex(({ key }) => key === part.entries[0]!.key);
      return applyOperation(entryStates[index] as KeyState, part, now);
    });
  });

  const updates = new Map<string, StateUpdate>();
  for (const [storageKey, state] of states) {
    if (state instanceof KeyState && state.isChanged)
      updates.set(storageKey, getUpdate(state, undefined, now));
  }
  return { results, updates };
}

function getUpdate(state: KeyState, stored: Uint8Array | undefined, now: number): StateUpdate {
  const changed = state.isChanged;
  const expiresAt = getStateExpiry(state);
  if (expiresAt <= now) return { changed, state: undefined, expiresAt };
  return { changed, state: changed ? encodeState(state) : stored, expiresAt };
}

/** Reading a new typed array's `buffer` costs more than a decision, so bytes and cells are converted in this one. */
let conversionBytes = new Uint8Array(0);
let conversionView = new DataView(conversionBytes.buffer);

function reserveConversionBytes(byteCount: number): void {
  if (byteCount <= conversionBytes.length) return;
  conversionBytes = new Uint8Array(2 * byteCount);
  conversionView = new DataView(conversionBytes.buffer);
}

function encodeState({ cells, end }: KeyState): Uint8Array {
  const byteCount = 1 + end * CELL_BYTES;
  reserveConversionBytes(byteCount);
  conversionBytes[0] = VERSION;
  for (let i = 0; i < end; i++) conversionView.setFloat64(1 + i * CELL_BYTES, cells[i]!, true);
  return conversionBytes.slice(0, byteCount);
}

function tryDecodeState(stored: Uint8Array | undefined): KeyState | Error {
  const state = new KeyState();
  try {
    decodeState(stored, state);
    return state;
  } catch (error) {
    return error as Error;
  }
}

function decodeState(bytes: Uint8Array | undefined, state: KeyState): void {
  if (bytes === undefined) {
    state.openEmpty();
    return;
  }
  const cellCount = (bytes.length - 1) / CELL_BYTES;
  if (bytes[0] !== VERSION) throw createFormatError(`version ${bytes[0]}`);
  if (!Number.isInteger(cellCount)) throw createFormatError(`${bytes.length} bytes`);
  reserveConversionBytes(bytes.length);
  conversionBytes.set(bytes);
  const cells = new Float64Array(cellCount + SPARE_CELL_COUNT);
  for (let i = 0; i < cellCount; i++) {
    cells[i] = conversionView.getFloat64(1 + i * CELL_BYTES, true);
    if (!Number.isSafeInteger(cells[i])) throw createFormatError('a cell is not an integer');
  }

  state.cells = cells;
  for (let offset = 0; offset < cellCount; offset = state.getSectionEnd(offset)) {
    const end = state.getSectionEnd(offset);
    if (end > cellCount || !isValidSection(state.getSectionId(offset), end - offset - 1)) {
      throw createFormatError(`malformed section at cell ${offset}`);
    }
  }
  state.open(cells, 0, cells.length);
}

function isValidSection(id: number, fieldCount: number): boolean {
  if (id < 0) return fieldCount === 1;
  const algorithm = ALGORITHMS_BY_CODE[getAlgorithmCode(id)];
  if (algorithm === undefined) return false;
  const extraCount = fieldCount - algorithm.fieldCount;
  return algorithm.entryFieldCount
    ? extraCount >= 0 && extraCount % algorithm.entryFieldCount === 0
    : extraCount === 0;
}
