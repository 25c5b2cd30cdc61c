// Seeded bursts on two scopes, through faults that fail only some of the batches or operations in flight.
import { createLimiter, multiRegionStore } from '../../index.js';
import { createRandom } from '../../test-support/random.js';
import { UnappliedError } from './backend.js';
import { createRemoteStore } from './remote-store.js';
import { advanceTime, FakeBackend, TIMEOUT_MS } from './test-support/fake-backend.js';
import { FAULTS } from './test-support/processes.js';

beforeEach(() => jest.useFakeTimers({ now: Date.UTC(2030, 0, 1) }));
afterEach(() => jest.useRealTimers());

const KEYS = ['a', 'b', 'c'];
/** Long enough that no usage expires during a run. */
const WINDOWS = [
  { window: '30d' },
  { window: 'month' },
  { algorithm: 'sliding-counter', window: '30d' },
  { algorithm: 'token-bucket', window: '300d' },
];
const SETUPS = {
  'one partition': {},
  'two partitions': {
    backendFields: { getPartitionIndex: (key) => key.charCodeAt(0) % 2, canApplyTogether: () => false },
  },
  'no `schedule`': { backendFields: { schedule: undefined, canApplyTogether: () => false } },
  'a lease': { limit: 4000, maxBurst: 70, lease: true, backendFields: { batchSize: 16 } },
  'a second region': { hasSecondRegion: true },
};

/** Returns the function that ends the fault. */
function startFault(random, backend) {
  if (random.chance(0.4))
    return FAULTS[random.pick(['pause', 'refusedConnection', 'delayedReplies'])](backend);
  const field = random.pick(['getBatchError', 'getOperationError']);
  backend[field] = () => (random.chance(0.35) ? new UnappliedError('deadlock') : undefined);
  return () => {
    backend[field] = () => undefined;
  };
}

async function runSimulation(random, limiter, backend, maxBurst) {
  const counts = { usage: 0, maxUsage: 0, pending: 0, degraded: 0 };
  const unsettled = [];
  const recordDecision = (decision) => {
    counts.pending--;
    if (decision.degraded) counts.degraded++;
    if (!decision.allowed) return;
    unsettled.push(decision);
    counts.usage += decision.cost;
    counts.maxUsage = Math.max(counts.maxUsage, counts.usage);
  };
  let endFault;
  for (let step = 0; step < 200; step++) {
    const roll = random.between(0, 99);
    if (roll < 8) {
      endFault ??= startFault(random, backend);
    } else if (roll < 20) {
      endFault?.();
      endFault = undefined;
    } else if (roll < 45 && unsettled.length > 0) {
      const [decision] = unsettled.splice(random.between(0, unsettled.length - 1), 1);
      counts.usage -= decision.cost;
      void limiter.settle(decision, 0);
    } else {
      for (let count = random.between(1, maxBurst); count > 0; count--) {
        counts.pending++;
        void limiter.consume(random.pick(KEYS), { cost: random.between(1, 2) }).then(recordDecision);
      }
    }
    await advanceTime(random.between(0, random.chance(0.4) ? 3 : 120));
  }
  endFault?.();
  // Without `schedule`, only a call sends the deferred writes.
  for (const key of [...KEYS, ...KEYS]) {
    await advanceTime(1100);
    limiter.peek(key).catch(() => {});
  }
  await advanceTime(1100);
  return counts;
}

test.each(Object.keys(SETUPS))(
  'with %s, the limit holds and the store ends with what was admitted',
  async (name) => {
    const { limit = 300, maxBurst = 8, lease, backendFields, hasSecondRegion } = SETUPS[name];
    let degradedCount = 0;
    for (let seed = 1; seed <= 8; seed++) {
      jest.clearAllTimers();
      const window = WINDOWS[seed % WINDOWS.length];
      const limits = [
        { ...window, name: 'user', limit: limit / 2 },
        { ...window, name: 'site', scope: 'global', limit, lease },
      ];
      const backends = [new FakeBackend({ latencyMs: 2, ...backendFields })];
      if (hasSecondRegion) backends.push(new FakeBackend({ latencyMs: 20, batchSize: 100 }));
      const [local, ...remotes] = backends.map((backend) =>
        createRemoteStore(backend, { timeoutMs: TIMEOUT_MS }),
      );
      const store = hasSecondRegion ? multiRegionStore({ local, remotes }) : local;
      const limiter = createLimiter({ name: 'api', store, limits, logger: { warn() {}, info() {} } });

      const { usage, maxUsage, pending, degraded } = await runSimulation(
        createRandom(seed),
        limiter,
        backends[0],
        maxBurst,
      );
      degradedCount += degraded;
      expect({ seed, pending, excess: Math.max(0, maxUsage - limit) }).toEqual({
        seed,
        pending: 0,
        excess: 0,
      });
      for (const { memory } of backends) {
        const { used } = (await createLimiter({ name: 'api', store: memory, limits }).peek('a')).limits[1];
        expect({ seed, used }).toEqual({ seed, used: usage });
      }
    }
    expect(degradedCount).toBeGreaterThan(200);
  },
);
