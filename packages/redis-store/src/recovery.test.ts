// What several real processes admit during an outage, and what Redis holds after it.
import { sendRedisCommand, startRedis, startRedisSentinel, waitUntil } from '@weir/testing';
import { countDecisions } from './test-support/limiters.js';
import { consumeInWorker, startWorkers } from './test-support/workers.js';

const QUOTA = { name: 'quota', limit: 100, window: '30d' };
const TOKENS = { name: 'tokens', limit: 4000, window: '1d' };
const SLOTS = { name: 'slots', algorithm: 'concurrency', limit: 3, window: '1h' };

const SCENARIOS = {
  async paused() {
    const redis = await startRedis();
    return { servers: redis, target: ['standalone', redis], fail: redis.suspend, recover: redis.resume };
  },
  async killed() {
    const redis = await startRedis({ config: ['appendonly yes'] });
    return { servers: redis, target: ['standalone', redis], fail: redis.kill, recover: redis.restart };
  },
  async 'failed over'() {
    const servers = await startRedisSentinel({ downAfterMs: 5000 });
    const { master, replica, sentinel } = servers;
    const getOffset = async (server) =>
      Number(/master_repl_offset:(\d+)/.exec(await sendRedisCommand(server, 'INFO'))[1]);
    async function killMaster() {
      const offset = await getOffset(master);
      await waitUntil(async () => (await getOffset(replica)) >= offset);
      await master.kill();
    }
    return { servers, target: ['sentinel', sentinel], fail: killMaster, recover() {} };
  },
};

let started = [];
afterEach(() => Promise.all(started.map((item) => item.stop())));

test.each(Object.keys(SCENARIOS))(
  'limits hold while Redis is %s, and it then learns what was admitted',
  async (name) => {
    const { servers, target, fail, recover } = await SCENARIOS[name]();
    const workers = await startWorkers(2, ...target, { timeout: '1s' });
    started = [servers, ...workers];
    const runOnWorkers = (run) => Promise.all(workers.map(run));
    const consume = async (worker, key, count) =>
      countDecisions(await consumeInWorker(worker, QUOTA, key, count));

    const reservations = await runOnWorkers(async (worker, i) => {
      expect(await consume(worker, `spent-${i}`, 100)).toEqual({ allowed: 100, degraded: 0 });
      expect(await consume(worker, `half-${i}`, 50)).toEqual({ allowed: 50, degraded: 0 });
      const [tokens] = await worker.call(TOKENS, 'consume', [[`key-${i}`, { cost: 4000 }]]);
      return { tokens, slots: await consumeInWorker(worker, SLOTS, `key-${i}`, 3) };
    });

    await fail();
    await runOnWorkers(async (worker, i) => {
      expect(await consume(worker, `in-flight-${i}`, 1)).toEqual({ allowed: 1, degraded: 1 });
      const startedAt = performance.now();
      expect(await consume(worker, `spent-${i}`, 100)).toEqual({ allowed: 0, degraded: 100 });
      expect(await consume(worker, `half-${i}`, 100)).toEqual({ allowed: 50, degraded: 100 });
      expect(await consume(worker, 'shared', 30)).toEqual({ allowed: 30, degraded: 30 });
      await worker.call(TOKENS, 'settle', [[reservations[i].tokens, 10]]);
      await worker.call(
        SLOTS,
        'settle',
        reservations[i].slots.map((slot) => [slot]),
      );
      // Five steps took less than one `timeout`, so none of them waited for Redis.
      expect(performance.now() - startedAt).toBeLessThan(1000);
    });
    await recover();

    await runOnWorkers((worker) =>
      waitUntil(async () => (await consume(worker, `recovered-${performance.now()}`, 1)).degraded === 0, {
        timeoutMs: 25_000,
        intervalMs: 100,
      }),
    );
    await runOnWorkers(async (_, i) => {
      const other = workers[1 - i];
      const getUsage = async (options, key) => (await other.call(options, 'peek', [[key]]))[0].limits[0].used;
      expect(await getUsage(QUOTA, `spent-${i}`)).toBe(100);
      expect(await getUsage(QUOTA, `half-${i}`)).toBe(100);
      expect(await getUsage(QUOTA, 'shared')).toBe(60);
      expect(await getUsage(TOKENS, `key-${i}`)).toBe(10);
      expect(await getUsage(SLOTS, `key-${i}`)).toBe(0);
      // A paused Redis replies to that call in the end. Otherwise its outcome may stay unknown.
      expect(name === 'paused' ? [1] : [0, 1]).toContain(await getUsage(QUOTA, `in-flight-${i}`));
    });
  },
  90_000,
);
