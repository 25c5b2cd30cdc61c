import { sendRedisCommand, startRedis } from '@weir/testing';
import { closeClients, IOREDIS, PREVIOUS_LIBRARIES, waitUntilReady } from '../test-support/clients.js';
import { createLongTimeoutStore, createTestLimiter } from '../test-support/limiters.js';

let redis;

beforeAll(async () => {
  redis = await startRedis();
});
afterEach(closeClients);
afterAll(() => redis.stop());

describe.each([IOREDIS, PREVIOUS_LIBRARIES[0]])('on $name', (library) => {
  test('instrumentation can wrap `resolve` and `reject`, and call them without `this`', async () => {
    const client = await waitUntilReady(library.standalone(redis));
    const outcomes = new Set();
    const sendCommand = client.sendCommand.bind(client);
    client.sendCommand = (command) => {
      const reply = sendCommand(command);
      for (const method of ['resolve', 'reject']) {
        const original = command[method];
        command[method] = (value) => {
          outcomes.add(method);
          original(value);
        };
      }
      return reply;
    };
    const { limiter } = createTestLimiter(createLongTimeoutStore(client));

    await limiter.consume('k');
    await sendRedisCommand(redis, 'SCRIPT', 'FLUSH');
    expect(await limiter.consume('k')).toMatchObject({ remaining: 8, degraded: false });
    expect(outcomes).toEqual(new Set(['resolve', 'reject']));
  });

  test('a reply clears the timer of `commandTimeout`', async () => {
    const client = await waitUntilReady(library.standalone(redis, { commandTimeout: 12_345 }));
    const setTimeout = jest.spyOn(globalThis, 'setTimeout');
    const clearTimeout = jest.spyOn(globalThis, 'clearTimeout');
    await createTestLimiter(createLongTimeoutStore(client)).limiter.consume('k');
    await client.ping();
    const timers = setTimeout.mock.results.filter((_, i) => setTimeout.mock.calls[i][1] === 12_345);
    const cleared = clearTimeout.mock.calls.flat();
    jest.restoreAllMocks();

    expect(timers.length).toBeGreaterThan(1);
    expect(timers.filter(({ value }) => !cleared.includes(value))).toEqual([]);
  });
});
