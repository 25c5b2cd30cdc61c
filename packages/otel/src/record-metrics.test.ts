import { metrics } from '@opentelemetry/api';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { createLimiter, memoryStore } from '@weir/core';
import { recordMetrics } from './index.js';

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

function setUp() {
  const reader = new Reader();
  const meterProvider = new MeterProvider({ readers: [reader] });
  async function points(name) {
    const { resourceMetrics } = await reader.collect();
    const all = resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
    return all.find(({ descriptor }) => descriptor.name === name)?.dataPoints ?? [];
  }
  async function decisions() {
    const counted = (await points('weir.decisions')).filter(({ value }) => value > 0);
    return Object.fromEntries(
      counted.map(({ attributes, value }) => [Object.values(attributes).join(' '), value]),
    );
  }
  return { meterProvider, points, decisions };
}

/** A memory store whose health the test controls. */
function controlledStore() {
  const listeners = new Set();
  const store = {
    fallback: undefined,
    emit(event) {
      for (const listener of listeners) listener(event);
    },
    open(options) {
      const table = memoryStore().open(options);
      return {
        synchronous: true,
        run: (operation) => ({ ...table.run(operation), fallback: store.fallback }),
        subscribe(listener) {
          listeners.add(listener);
          return () => listeners.delete(listener);
        },
      };
    },
  };
  return store;
}

function consume(limiter, times, options?) {
  for (let call = 0; call < times; call++) limiter.consumeSync('client-7', options);
}

test('counts by limiter, limit and outcome, and never by client', async () => {
  const { meterProvider, decisions } = setUp();
  const limiters = [
    createLimiter({ name: 'api', limits: [{ name: 'hourly', limit: 2, window: '1h' }] }),
    createLimiter({ name: 'api', limit: 1, window: '1h', shadow: true }),
    createLimiter({ name: 'jobs', limit: 3, window: '1h', algorithm: 'leaky-bucket', queue: 3 }),
  ];
  for (const limiter of limiters) {
    recordMetrics(limiter, { meterProvider });
    consume(limiter, 5);
    await limiter.peek('client-7');
  }

  expect(await decisions()).toEqual({
    'api hourly admitted true false': 2,
    'api hourly refused false false': 3,
    'api api admitted true true': 1,
    'api api shadow-refused false true': 4,
    'jobs jobs admitted true false': 1,
    'jobs jobs delayed true false': 2,
    'jobs jobs refused false false': 2,
  });
});

test('every series starts at zero', async () => {
  const { meterProvider, points } = setUp();
  recordMetrics(createLimiter({ limit: 1, window: '1s' }), { meterProvider });
  expect((await points('weir.decisions')).map(({ value }) => value)).toEqual([0, 0, 0, 0, 0]);
});

test('reports an outage, and what was decided during it', async () => {
  const { meterProvider, points, decisions } = setUp();
  const store = controlledStore();
  const limiter = createLimiter({ name: 'api', limit: 1, window: '1h', store });
  const breaker = async () => (await points('weir.store.breaker.open')).map(({ value }) => value);
  recordMetrics(limiter, { meterProvider });
  expect(await breaker()).toEqual([0]);

  store.fallback = 'local';
  store.emit({ type: 'down', store: 'Redis', error: new Error('silent') });
  consume(limiter, 3);
  expect(await breaker()).toEqual([1]);
  expect(await decisions()).toEqual({
    'api api degraded true false': 1,
    'api api degraded false false': 2,
  });

  store.emit({ type: 'up', store: 'Redis', downMs: 5 });
  expect(await breaker()).toEqual([0]);
});

test('a round trip that two limiters share is timed once, in seconds', async () => {
  const { meterProvider, points } = setUp();
  const store = controlledStore();
  for (const name of ['a', 'b'])
    recordMetrics(createLimiter({ name, limit: 1, window: '1s', store }), { meterProvider });
  store.emit({ type: 'batch', store: 'Redis', calls: 2, latencyMs: 4 });

  expect(await points('weir.store.duration')).toMatchObject([
    { attributes: { 'weir.store': 'Redis' }, value: { count: 1, sum: 0.004 } },
  ]);
});

test('totals carry over to a limiter of the same name, and nothing counts twice or after stopping', async () => {
  const { meterProvider, decisions } = setUp();
  const [old, fresh] = [1, 2].map(() => createLimiter({ name: 'api', limit: 100, window: '1h' }));
  recordMetrics(old, { meterProvider });
  const stop = recordMetrics(old, { meterProvider });
  consume(old, 2);
  stop();
  consume(old, 10);
  recordMetrics(fresh, { meterProvider });
  consume(fresh, 3);

  expect(await decisions()).toEqual({ 'api api admitted true false': 5 });
});

test('limit names given per call cannot grow the series without bound', async () => {
  const { meterProvider, decisions } = setUp();
  const limiter = createLimiter({ limit: 1, window: '1h' });
  recordMetrics(limiter, { meterProvider });
  for (let n = 0; n < 200; n++)
    consume(limiter, 1, { limits: [{ name: `n${n}`, limit: 999, window: '1h' }] });

  const counts = await decisions();
  expect(Object.keys(counts)).toHaveLength(50);
  expect(counts['default _other admitted true false']).toBe(151);
});

test('uses the global provider by default', async () => {
  const { meterProvider, decisions } = setUp();
  metrics.setGlobalMeterProvider(meterProvider);
  const limiter = createLimiter({ limit: 1, window: '1h' });
  recordMetrics(limiter);
  metrics.disable();
  consume(limiter, 1);
  expect(await decisions()).toEqual({ 'default default admitted true false': 1 });
});

test('names what is wrong with its arguments', () => {
  const limiter = createLimiter({ limit: 1, window: '1s' });
  expect(() => recordMetrics(() => {})).toThrow("a middleware's `limiter`");
  expect(() => recordMetrics(limiter, { meter: {} })).toThrow('Unknown option "meter"');
  expect(() => recordMetrics(limiter, { meterProvider: {} })).toThrow('`meterProvider` must be');
});
