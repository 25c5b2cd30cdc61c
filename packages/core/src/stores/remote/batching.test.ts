import { compileLimitSet } from '../../test-support/operations.js';
import { advanceTime, createCall, createFakeStore, getKey, TIMEOUT_MS } from './test-support/fake-backend.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const ONE_SLOT = compileLimitSet([{ algorithm: 'concurrency', limit: 1 }]);
const getBatchSizes = (backend) => backend.batches.map(({ operations }) => operations.length);

/** Past the first round trip, which only learns the store's time, and with a last batch of two calls. */
async function createWarmStore(fields = {}) {
  const setup = createFakeStore(fields);
  setup.start({ key: 'warm-up' });
  await setup.run({ key: 'warm-up' });
  setup.backend.batches.length = 0;
  setup.backend.applied.length = 0;
  return setup;
}

describe('batching', () => {
  test('a full batch goes at once, and the rest at the end of the turn', async () => {
    const { backend, start } = await createWarmStore();
    for (let i = 0; i < 6; i++) start();
    expect(getBatchSizes(backend)).toEqual([4]);
    await advanceTime(1);
    expect(getBatchSizes(backend)).toEqual([4, 2]);
  });

  test('after a lone call, the next one does not wait for the end of the turn', async () => {
    const { backend, start, run } = await createWarmStore();
    await run();
    for (let i = 0; i < 3; i++) start();
    expect(getBatchSizes(backend)).toEqual([1, 1]);
    await advanceTime(1);
    start();
    expect(getBatchSizes(backend)).toEqual([1, 1, 2]);
  });

  test("while another partition has a call pending, a partition's calls wait to fill a batch", async () => {
    const { backend, start, run } = createFakeStore({ getPartitionIndex: (key) => key.length });
    for (const key of ['a', 'bb']) await run({ key });
    backend.batches.length = 0;
    for (const key of ['a', 'bb', 'cc']) start({ key });
    await advanceTime(1);
    expect(getBatchSizes(backend)).toEqual([1, 2]);
  });

  test('batches in flight are bounded, each in its own slot, and calls keep their order', async () => {
    const { backend, start } = await createWarmStore({ latencyMs: 10 });
    const calls = Array.from({ length: 30 }, () => start());
    await advanceTime(19);
    expect(backend.batches.map(({ inFlightIndex: slot }) => slot)).toEqual([0, 1]);
    await advanceTime(100);
    expect(calls.map(({ result }) => result.allowed)).toEqual(calls.map((_, i) => i < 10));
    const sequences = backend.batches.map(({ sequence }) => sequence);
    expect(sequences).toEqual([...new Set(sequences)].sort((a, b) => a - b));
  });

  test('the very first calls keep their order too', async () => {
    const { backend, start } = createFakeStore({ latencyMs: 3, skewMs: 60_000 });
    for (let slotId = 1; slotId <= 20; slotId++) {
      start({ slotId, amount: 0 });
      await advanceTime(1);
    }
    await advanceTime(100);
    expect(backend.applied.map(({ slotId }) => slotId)).toEqual(Array.from({ length: 20 }, (_, i) => i + 1));
  });

  test('partitions do not share batches', async () => {
    const { backend, start } = createFakeStore({ getPartitionIndex: (key) => key.length });
    for (const key of ['a', 'bb', 'c', 'dd']) start({ key });
    await advanceTime(5);
    const seen = backend.batches.map(
      ({ partitionIndex: partition, operations }) => `${partition}:${operations.map(getKey)}`,
    );
    expect(new Set(seen)).toEqual(new Set(['1:a,c', '2:bb,dd']));
  });

  test('an idle store has no timer that keeps the process alive, and none once its keys expire', async () => {
    const setTimeout = jest.spyOn(globalThis, 'setTimeout');
    await createWarmStore();
    const timers = setTimeout.mock.results.filter((_, i) => setTimeout.mock.calls[i][1] > 0);
    setTimeout.mockRestore();
    expect(timers.map(({ value }) => value.hasRef())).toEqual([false, false]);
    await advanceTime(3_605_000);
    expect(jest.getTimerCount()).toBe(0);
  });

  test('subscribers hear of each round trip until they leave, and cannot break it', async () => {
    const { handle, start, run, logger } = await createWarmStore({ latencyMs: 5 });
    const events = [];
    handle.subscribe(() => {
      throw new Error('oops');
    });
    const unsubscribe = handle.subscribe((event) => events.push(event));
    start();
    await run();
    unsubscribe();
    await run();
    expect(events).toEqual([{ type: 'batch', store: 'Fake', calls: 2, latencyMs: 10 }]);
    expect(logger.warn.mock.calls).toEqual([[expect.stringContaining('oops')]]);
  });

  test('a subscriber that rejects is logged', async () => {
    const { handle, run, logger } = await createWarmStore();
    handle.subscribe(() => Promise.reject(new Error('oops')));
    await run();
    expect(logger.warn.mock.calls).toEqual([[expect.stringContaining('oops')]]);
  });

  test('calls past 100,000 waiting are refused whatever the policy', async () => {
    const { backend, handle, logger } = createFakeStore({ batchSize: 1000 }, { onStoreError: 'allow' });
    const waiting = Array.from({ length: 100_000 }, () => handle.run(createCall()));
    expect(handle.run(createCall())).toMatchObject({ allowed: false, fallback: 'deny' });
    expect(handle.run(createCall()).limits[0].retryAfterMs).toBe(1000);
    await expect(handle.run(createCall({ kind: 'peek' }))).rejects.toThrow('100000 calls are pending');
    expect(logger.warn).toHaveBeenCalledTimes(1);
    // Calls that were admitted earlier still pay what they owe, and keep their slots.
    handle.run(createCall({ kind: 'settle' }));
    handle.run(createCall({ kind: 'renew', key: 'job', limitSet: ONE_SLOT, amount: 0, slotId: 7 }));

    await advanceTime(100);
    const results = await Promise.all(waiting);
    expect(results.filter(({ allowed }) => allowed)).toHaveLength(10);
    expect(backend.applied).toHaveLength(100_002);
    expect(backend.applied.slice(-2)).toMatchObject([{ kind: 'charge' }, { kind: 'renew', slotId: 7 }]);
    expect(handle.run(createCall({ key: 'bob' }))).toBeInstanceOf(Promise);
  });

  test('calls that failed no longer count as waiting', async () => {
    const { backend, handle, run } = createFakeStore(
      { getBatchError: () => new Error('gone') },
      { onStoreError: 'allow' },
    );
    for (let i = 0; i < 100_000; i++) handle.run(createCall());
    await advanceTime(1);
    backend.getBatchError = () => undefined;
    await advanceTime(100);
    expect((await run()).fallback).toBeUndefined();
  });

  test('keys that a database cannot hold are escaped, and stay distinct', async () => {
    const { backend, run } = await createWarmStore();
    const keys = ['a\0', 'a\0\0', '\ud800', '\ud801', '\udc00\ud800', '\0'.repeat(128), '\ufffd', '😀'];
    for (const key of keys) await run({ key });
    const stored = backend.applied.map(getKey);
    expect(new Set(stored).size).toBe(keys.length);
    expect(stored.slice(-2)).toEqual(['\ufffd', '😀']);
    for (const key of stored.slice(0, -2)) expect(key).toMatch(/^@escaped:[0-9a-f]{32}$/);
  });
});

describe('deadlines', () => {
  const skews = [-3_600_000, 0, 3_600_000];

  test.each(skews)('a store whose clock is %i ms ahead works from the first call', async (skewMs) => {
    const { backend, run } = createFakeStore({ skewMs, latencyMs: 20 });
    expect((await run()).fallback).toBeUndefined();
    await run();
    expect(backend.applied).toHaveLength(2);
    expect(backend.batches).toHaveLength(3);
  });

  test.each(skews)('a first call that timed out charges nothing (skew %i ms)', async (skewMs) => {
    const { backend, run } = createFakeStore({ skewMs }, { onStoreError: 'allow' });
    const resume = backend.suspend();
    expect((await run()).fallback).toBe('allow');
    resume();
    await advanceTime(100);
    expect(backend.applied).toEqual([]);
  });

  test('calls sent during a stall are not applied once it has timed out, and only their write-back is', async () => {
    const { backend, start } = await createWarmStore({ maxBatchesInFlight: 8 });
    const resume = backend.suspend();
    const calls = [];
    for (let i = 0; i < 5; i++) {
      calls.push(start());
      await advanceTime(TIMEOUT_MS / 5);
    }
    expect(calls.map(({ result }) => result.fallback)).toEqual(Array(5).fill('local'));
    resume();
    await advanceTime(100);
    expect(new Set(backend.applied.map(({ kind }) => kind))).toEqual(new Set(['charge']));
    expect(backend.runDirectly(createCall({ kind: 'peek' })).limits[0].used).toBe(5);
  });

  test("the store's clock stepping forward costs a round trip and nothing else", async () => {
    const { backend, run } = await createWarmStore();
    backend.skewMs = 60_000;
    expect((await run()).fallback).toBeUndefined();
    expect(backend.applied).toHaveLength(1);
  });

  test('under steady traffic, it costs no call more than two round trips extra', async () => {
    const { backend, start } = await createWarmStore({ latencyMs: 5, maxBatchesInFlight: 16 });
    backend.skewMs = 60_000;
    const calls = [];
    for (let i = 0; i < 100; i++) {
      calls.push(start({ amount: 0 }));
      await advanceTime(2);
    }
    await advanceTime(100);
    expect(Math.max(...calls.map(({ durationMs }) => durationMs))).toBeLessThanOrEqual(32);
  });

  test('a deadline is over before its callers are answered', async () => {
    const { backend, run } = await createWarmStore();
    backend.suspend();
    await run();
    expect(backend.batches[0].deadline).toBe(backend.getTime() - 1);
  });

  test('progress of a batch that timed out excuses no later stall', async () => {
    const { backend, start, run } = await createWarmStore();
    backend.losesReply = ({ operations }) => getKey(operations[0]) === 'ada';
    await run();
    await advanceTime(100);
    const call = start();
    await advanceTime(200);
    backend.batches[0].reportProgress();
    await advanceTime(1000);
    expect(call.durationMs).toBe(TIMEOUT_MS);
  });

  test('late calls that await another try are answered by the policy when the store fails', async () => {
    const { backend, start } = await createWarmStore({ batchSize: 1, serviceMs: 10 });
    backend.getOperationError = () => 'late';
    backend.getBatchError = ({ operations }) =>
      getKey(operations[0]) === 'b' ? new Error('gone') : undefined;
    const calls = ['a', 'b'].map((key) => start({ key }));
    await advanceTime(20);
    expect(calls.map(({ result }) => result?.fallback)).toEqual(['local', 'local']);
  });

  test("deadlines follow the store's clock back", async () => {
    const { backend, run } = await createWarmStore();
    backend.skewMs = -60_000;
    await run();
    await run();
    expect(backend.batches.at(-1).deadline).toBeLessThanOrEqual(backend.getTime() + TIMEOUT_MS);
  });

  test('a busy store that is answering is no outage, however long calls wait', async () => {
    const { backend, start, logger } = await createWarmStore({ maxBatchesInFlight: 4 });
    backend.serviceMs = 200;
    const calls = Array.from({ length: 60 }, () => start());
    await advanceTime(30_000);
    expect(calls.filter(({ result }) => result.fallback)).toEqual([]);
    expect(calls.filter(({ result }) => result.allowed)).toHaveLength(10);
    expect(backend.applied).toHaveLength(60);
    expect(logger.warn).not.toHaveBeenCalled();
  });

  test('steps that the store answers keep a slow batch alive', async () => {
    const { backend, start } = await createWarmStore();
    backend.serviceMs = 600;
    const call = start();
    for (let i = 0; i < 30; i++) {
      await advanceTime(100);
      backend.batches.at(-1).reportProgress();
    }
    expect(call.result).toMatchObject({ allowed: true });
    expect(call.result.fallback).toBeUndefined();
    expect(backend.applied).toHaveLength(1);
  });

  test('when part of a batch is late, that part alone is sent again', async () => {
    const { backend, start } = await createWarmStore();
    backend.getOperationError = (operation) =>
      getKey(operation) === 'b' && backend.batches.length === 1 ? 'late' : undefined;
    const calls = ['a', 'b', 'c'].map((key) => start({ key }));
    await advanceTime(5);
    expect(backend.applied.map(getKey)).toEqual(['a', 'c', 'b']);
    expect(calls.filter(({ result }) => result.fallback)).toEqual([]);
  });

  test('a store that is always too late is an outage in the end', async () => {
    const { run, logger } = createFakeStore({ execute: async () => ({ now: Date.now(), results: 'late' }) });
    expect((await run()).fallback).toBe('local');
    expect(logger.warn.mock.calls).toEqual([[expect.stringContaining('after their deadline')]]);
  });

  test.each([30, 70, 110, 200])(
    'calls keep their order when a store that takes %i ms finds some late',
    async (ms) => {
      const { backend, start } = await createWarmStore({
        batchSize: 1,
        maxBatchesInFlight: 16,
        serviceMs: ms,
      });
      const slotIds = Array.from({ length: 60 }, (_, i) => i + 1);
      for (const slotId of slotIds) {
        start({ slotId, amount: 0 });
        await advanceTime(5);
      }
      await advanceTime(60_000);
      expect(backend.batches.length).toBeGreaterThan(slotIds.length);
      expect(backend.applied.map(({ slotId }) => slotId)).toEqual(slotIds);
    },
  );

  test('a store that is slow but applies something each time is never an outage', async () => {
    const { backend, start, logger } = await createWarmStore({
      batchSize: 1,
      maxBatchesInFlight: 16,
      serviceMs: 200,
    });
    for (let i = 0; i < 300; i++) start({ amount: 0 });
    await advanceTime(300_000);
    expect(backend.applied).toHaveLength(300);
    expect(logger.warn).not.toHaveBeenCalled();
  });

  test('a store that has caught up gets the usual timeout again', async () => {
    const { backend, start, run } = await createWarmStore({
      batchSize: 1,
      maxBatchesInFlight: 16,
      serviceMs: 200,
    });
    for (let i = 0; i < 16; i++) start({ amount: 0 });
    await advanceTime(60_000);
    backend.suspend();
    const startedAt = Date.now();
    await run();
    expect(Date.now() - startedAt).toBe(TIMEOUT_MS);
  });

  test('a batch that is stuck while others are answered waits less than two timeouts', async () => {
    const { start } = await createWarmStore({
      losesReply: ({ operations }) => getKey(operations[0]) === 'stuck',
    });
    const stuck = start({ key: 'stuck' });
    for (let i = 0; i < 450; i++) {
      await advanceTime(10);
      start({ key: `other-${i}` });
    }
    expect(stuck.result.fallback).toBe('local');
    expect(stuck.durationMs).toBeLessThan(2 * TIMEOUT_MS);
  });

  test('a stall of our own event loop is no outage', async () => {
    jest.useRealTimers();
    const { handle, logger } = createFakeStore({ latencyMs: 5 });
    const pending = Array.from({ length: 20 }, () => handle.run(createCall()));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 * TIMEOUT_MS);
    const results = await Promise.all(pending);
    expect(results.filter(({ fallback }) => fallback)).toEqual([]);
    expect(results.filter(({ allowed }) => allowed)).toHaveLength(10);
    expect(logger.warn).not.toHaveBeenCalled();
  });
});
