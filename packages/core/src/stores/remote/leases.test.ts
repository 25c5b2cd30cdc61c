import { createLimiter, memoryStore } from '../../index.js';
import { createRandom } from '../../test-support/random.js';
import { advanceTime, awaitWithTime } from './test-support/fake-backend.js';
import { createProcesses, FAULTS } from './test-support/processes.js';

beforeEach(() => jest.useFakeTimers({ now: Date.UTC(2030, 0, 1) }));
afterEach(() => jest.useRealTimers());

const ALGORITHMS = ['sliding-window', 'fixed-window', 'sliding-counter', 'token-bucket'];
const large = { limit: 1_000_000, window: '30d', lease: true };
const getUsed = async (observer, options = undefined) =>
  (await observer.peek('ada', options)).limits.map(({ used }) => used);

async function consumeInTurn(limiter, count, options = undefined) {
  const decisions = [];
  for (let i = 0; i < count; i++) decisions.push(await awaitWithTime(limiter.consume('ada', options)));
  return decisions;
}

test.each(ALGORITHMS)('a busy %s key needs few operations, and unused units go back', async (algorithm) => {
  const { backend, limiter, observer } = createProcesses(1, { ...large, algorithm }, { latencyMs: 1 });
  const decisions = await consumeInTurn(limiter, 3000);
  expect(backend.applied.length).toBeLessThan(30);
  expect(decisions.map(({ remaining }) => 1_000_000 - remaining)).toEqual(decisions.map((_, i) => i + 1));
  await awaitWithTime(limiter.settle(decisions.at(-1), 0));
  await advanceTime(1100);
  expect(await getUsed(observer)).toEqual([2999]);
});

test('a quiet key costs one operation per call', async () => {
  const { backend, limiter } = createProcesses(1, large);
  for (let i = 0; i < 50; i++) {
    await consumeInTurn(limiter, 1);
    await advanceTime(600);
  }
  expect(backend.applied).toHaveLength(50);
});

test('a store that is more than half a lease away gets few reservations', async () => {
  const { backend, limiter } = createProcesses(1, { ...large, window: '1s' }, { latencyMs: 20 });
  for (let i = 0; i < 2000; i++) {
    void limiter.consume('ada');
    await advanceTime(1);
  }
  expect(backend.applied.filter(({ kind }) => kind === 'attempt').length).toBeLessThanOrEqual(2);
});

test("this process's block shows at once, and another's within a second", async () => {
  const { processes } = createProcesses(2, large);
  for (const { limiter } of processes) await consumeInTurn(limiter, 500);
  const [first, second] = processes.map(({ limiter }) => limiter);
  await awaitWithTime(first.block('ada', '1h'));
  expect((await awaitWithTime(first.consume('ada'))).reason).toBe('blocked');
  expect((await awaitWithTime(second.consume('ada'))).allowed).toBe(true);
  await advanceTime(1000);
  expect((await awaitWithTime(second.consume('ada'))).reason).toBe('blocked');
});

test('a reset discards the lease, whose units are not refunded from later usage', async () => {
  const { limiter, observer } = createProcesses(1, { ...large, algorithm: 'fixed-window' });
  await consumeInTurn(limiter, 500);
  await awaitWithTime(limiter.reset('ada'));
  await observer.consume('ada', { cost: 5000 });
  await advanceTime(1100);
  expect(await getUsed(observer)).toEqual([5000]);
});

describe('a reservation in flight', () => {
  /** Makes three calls in turn, and then starts the fourth, which a reservation follows. */
  async function startReservation() {
    const setup = createProcesses(1, { ...large, algorithm: 'fixed-window' }, { latencyMs: 1 });
    await consumeInTurn(setup.limiter, 3);
    void setup.limiter.consume('ada');
    return setup;
  }

  test('is not spent after a block that follows it', async () => {
    const { limiter, observer } = await startReservation();
    await awaitWithTime(limiter.block('ada', '1h'));
    expect((await awaitWithTime(limiter.consume('ada'))).reason).toBe('blocked');
    await advanceTime(1100);
    expect(await getUsed(observer)).toEqual([4]);
  });

  test('is neither spent nor returned after a reset that follows it', async () => {
    const { limiter, observer } = await startReservation();
    await awaitWithTime(limiter.reset('ada'));
    await observer.consume('ada', { cost: 5000 });
    await consumeInTurn(limiter, 2);
    await advanceTime(1100);
    expect(await getUsed(observer)).toEqual([5002]);
  });

  test('is returned if its reply comes after the timeout', async () => {
    const { backend, observer } = await startReservation();
    const endFault = FAULTS.delayedReplies(backend);
    await advanceTime(400);
    endFault();
    await advanceTime(1100);
    expect(await getUsed(observer)).toEqual([4]);
  });
});

test('a refusal by a limit without a lease leaves no charge on the leased one', async () => {
  const limits = [
    { limit: 300, window: '1h' },
    { ...large, scope: 'global' },
  ];
  const { limiter, observer } = createProcesses(1, { limits });
  const decisions = await consumeInTurn(limiter, 400);
  expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(300);
  expect(decisions.at(-1).limits.map(({ used }) => used)).toEqual([300, 300]);
  await advanceTime(1100);
  expect(await getUsed(observer)).toEqual([300, 300]);
});

test('onThreshold is called once, by the call that crosses it', async () => {
  const callback = jest.fn();
  const { processes } = createProcesses(3, { ...large, limit: 5000, onThreshold: { ratio: 0.5, callback } });
  for (let i = 0; i < 1000; i++) for (const { limiter } of processes) await consumeInTurn(limiter, 1);
  expect(callback.mock.calls).toMatchObject([[{ used: 2500 }]]);
});

describe.each(ALGORITHMS)('a seeded simulation on a %s', (algorithm) => {
  const LIMIT = 4000;
  const WINDOW_MS = 10_000;
  const LEASE_MS = WINDOW_MS / 100;
  const STEP_MS = 20;
  const DURATION_MS = 3 * WINDOW_MS;

  /** Sends bursts of calls at up to `load` times the limit in any window. Returns each call's time and result. */
  async function runSimulation(processCount, load, withFaults) {
    jest.clearAllTimers();
    jest.setSystemTime(Date.UTC(2030, 0, 1));
    const random = createRandom(processCount);
    const { processes, observer } = createProcesses(
      processCount,
      { algorithm, limit: LIMIT, window: '10s', lease: true, onStoreError: 'deny' },
      { latencyMs: 1 },
    );
    const calls = [];
    let live = [...processes];
    let endFault;
    let credit = 0;
    for (let time = 0; time < DURATION_MS; time += STEP_MS) {
      credit += (load * LIMIT * STEP_MS) / WINDOW_MS;
      const { limiter, backend } = random.pick(live);
      // Bursts are at most half a second's worth, which the loads below allow for.
      for (
        let count = random.chance(0.2) || credit > (load * LIMIT) / 20 ? Math.floor(credit) : 0;
        count > 0;
        count--, credit--
      ) {
        const sender = random.chance(0.7) ? limiter : random.pick(live).limiter;
        const startedAt = Date.now();
        void sender
          .consume('ada')
          .then(({ allowed }) => calls.push({ allowed, startedAt, decidedAt: Date.now() }));
        if (random.chance(0.05)) await advanceTime(1);
      }
      if (withFaults && random.chance(0.004) && live.length > 1) {
        // Killed: nothing that it sends arrives any more.
        backend.execute = () => new Promise(() => {});
        live = live.filter((each) => each.backend !== backend);
      }
      if (withFaults && random.chance(0.002)) await observer.block('ada', '200ms');
      if (withFaults && random.chance(0.01)) {
        endFault?.();
        endFault = endFault ? undefined : FAULTS[random.pick(['pause', 'refusedConnection'])](backend);
      }
      await advanceTime(STEP_MS);
    }
    const reservationCount = processes
      .flatMap(({ backend }) => backend.applied)
      .filter(({ kind }) => kind === 'attempt').length;
    return { calls, reservationCount };
  }

  /** The most by which the admitted calls in any span exceed the algorithm's bound. */
  function getMaxExcess(calls) {
    const times = calls.filter(({ allowed }) => allowed).map(({ decidedAt }) => decidedAt);
    if (algorithm === 'token-bucket') {
      let level = 0;
      const levels = times.map((time, i) => {
        level = Math.max(0, level - ((time - (times[i - 1] ?? time)) * LIMIT) / WINDOW_MS) + 1;
        return level;
      });
      return Math.max(...levels) - LIMIT - (LEASE_MS * LIMIT) / WINDOW_MS;
    }
    const admitted = calls.filter(({ allowed }) => allowed);
    if (algorithm === 'sliding-window') {
      const starts = admitted.map(({ startedAt }) => startedAt).sort((a, b) => a - b);
      return admitted.filter(({ decidedAt }, i) => i >= LIMIT && decidedAt - starts[i - LIMIT] < WINDOW_MS)
        .length;
    }
    const getWindow = (time) => Math.floor(time / WINDOW_MS);
    const certain = admitted.filter(
      ({ startedAt, decidedAt }) => getWindow(startedAt) === getWindow(decidedAt),
    );
    return (
      Math.max(
        ...Map.groupBy(certain, ({ decidedAt }) => getWindow(decidedAt))
          .values()
          .map(({ length }) => length),
      ) - LIMIT
    );
  }

  describe.each([1, 5, 32])('with %i processes', (processCount) => {
    test('a client under 90% of its limit is never refused', async () => {
      const { calls, reservationCount } = await runSimulation(processCount, 0.85, false);
      expect(calls.filter(({ allowed }) => !allowed)).toEqual([]);
      expect(reservationCount).toBeGreaterThan(50);
    });

    test('a client that saturates it gets at least 97% of what it gets without leases, and no more than the bound', async () => {
      const { calls } = await runSimulation(processCount, 1.6, false);
      let now = 0;
      const exact = createLimiter({
        name: 'exact',
        algorithm,
        limit: LIMIT,
        window: '10s',
        store: memoryStore({ clock: () => now }),
      });
      const expectedCount = calls.filter(({ startedAt }) => {
        now = Math.max(now, startedAt);
        return exact.consumeSync('ada').allowed;
      }).length;
      expect(calls.filter(({ allowed }) => allowed).length / expectedCount).toBeGreaterThanOrEqual(0.97);
      expect(getMaxExcess(calls)).toBeLessThanOrEqual(0);
    });

    test('kills, blocks and outages never take it above the bound', async () => {
      const { calls, reservationCount } = await runSimulation(processCount, 1.6, true);
      expect(getMaxExcess(calls)).toBeLessThanOrEqual(0);
      expect(reservationCount).toBeGreaterThan(10);
    });
  });
});
