// Seeded runs of outages, flaps and recoveries, mixed with consume, settle and block.
import { createRandom } from '../../test-support/random.js';
import { advanceTime } from './test-support/fake-backend.js';
import { createProcesses, FAULTS } from './test-support/processes.js';

beforeEach(() => jest.useFakeTimers({ now: Date.UTC(2030, 0, 1) }));
afterEach(() => jest.useRealTimers());

const KEYS = ['a', 'b', 'c'];
const KNOWN_OUTCOME_FAULTS = ['pause', 'refusedConnection', 'delayedReplies'];

/** Returns one record per admitted call, with its final `cost`. Each fault hits one process or all. */
async function runSimulation(random, { processes }, { faults, stepCount, maxStepMs, mayRaiseCost }) {
  const admissions = [];
  const unsettled = [];
  const blocks = [];
  let endFaults = [];
  for (let step = 0; step < stepCount; step++) {
    const { limiter } = random.pick(processes);
    const key = random.pick(KEYS);
    const roll = random.between(0, 99);
    if (roll < 5 && endFaults.length === 0) {
      const startFault = FAULTS[random.pick(faults)];
      endFaults = (random.chance(0.5) ? processes : [random.pick(processes)]).map(({ backend }) =>
        startFault(backend),
      );
    } else if (roll < 10) {
      for (const endFault of endFaults.splice(0)) endFault();
    } else if (roll < 11) {
      const end = Date.now() + 400;
      limiter.block(key, '400ms').then(
        () => blocks.push({ key, limiter, start: Date.now(), end }),
        () => {},
      );
    } else if (roll < 30 && unsettled.length > 0) {
      const [admission] = unsettled.splice(random.between(0, unsettled.length - 1), 1);
      admission.cost = random.between(0, admission.cost + (mayRaiseCost ? 2 : 0));
      void admission.limiter.settle(admission.decision, admission.cost);
    } else {
      const [cost, startedAt] = [random.between(1, 3), Date.now()];
      void limiter.consume(key, { cost }).then((decision) => {
        if (!decision.allowed) return;
        const admission = { key, limiter, decision, cost, startedAt, decidedAt: Date.now() };
        for (const list of [admissions, unsettled]) list.push(admission);
      });
    }
    await advanceTime(random.chance(0.4) ? 0 : random.between(0, maxStepMs));
  }
  for (const endFault of endFaults) endFault();
  await advanceTime(5000);
  return { admissions, blocks };
}

const sumCosts = (admissions) => admissions.reduce((sum, { cost }) => sum + cost, 0);

/** By algorithm, whether the calls that certainly lie between the two times exceed the limit. */
const EXCEEDS_LIMIT = {
  'sliding-window': (cost, from, to) => to - from < 4000 && cost > 20,
  'fixed-window': (cost, from, to) => Math.floor(from / 4000) === Math.floor(to / 4000) && cost > 20,
  'sliding-counter': (cost, from, to) => Math.floor(from / 4000) === Math.floor(to / 4000) && cost > 20,
  'token-bucket': (cost, from, to) => cost > 20 + ((to - from) * 20) / 4000,
};

test.each(Object.keys(EXCEEDS_LIMIT))(
  'one process never exceeds a %s limit, through any fault',
  async (algorithm) => {
    const counts = { admitted: 0, degraded: 0, blocks: 0 };
    for (let seed = 1; seed <= 25; seed++) {
      jest.clearAllTimers();
      const random = createRandom(seed);
      const backendFields = { latencyMs: random.pick([0, 2]), skewMs: random.pick([0, 80_000, -80_000]) };
      const setup = createProcesses(1, { algorithm, limit: 20, window: '4s' }, backendFields);
      const options = { faults: Object.keys(FAULTS), stepCount: 500, maxStepMs: 90, mayRaiseCost: false };
      const { admissions, blocks } = await runSimulation(random, setup, options);

      for (const calls of Map.groupBy(admissions, ({ key }) => key).values()) {
        for (const { startedAt: from } of calls) {
          let cost = 0;
          for (const call of calls.filter(({ startedAt }) => startedAt >= from)) {
            cost += call.cost;
            // This process knows the store's clock only to within one latency.
            const margin = backendFields.latencyMs;
            if (EXCEEDS_LIMIT[algorithm](cost, from - margin, call.decidedAt + margin)) {
              expect({ seed, from, to: call.decidedAt, cost }).toBe('within the limit');
            }
          }
        }
      }
      const isBlocked = (call) =>
        blocks.some(
          ({ key, start, end }) => key === call.key && call.startedAt > start && call.decidedAt < end,
        );
      expect({ seed, admittedWhileBlocked: admissions.filter(isBlocked).length }).toEqual({
        seed,
        admittedWhileBlocked: 0,
      });
      counts.admitted += admissions.length;
      counts.degraded += admissions.filter(({ decision }) => decision.degraded).length;
      counts.blocks += blocks.length;
    }
    expect(counts.admitted).toBeGreaterThan(3000);
    expect(counts.degraded).toBeGreaterThan(1000);
    expect(counts.blocks).toBeGreaterThan(25);
  },
);

describe.each(['sliding-window', 'fixed-window', 'sliding-counter', 'token-bucket'])(
  'with three processes on a %s',
  (algorithm) => {
    async function forEachKey(faults, check) {
      for (let seed = 1; seed <= 12; seed++) {
        jest.clearAllTimers();
        const random = createRandom(seed);
        const setup = createProcesses(3, { algorithm, limit: 150, window: '30d' }, { latencyMs: 2 });
        const { admissions } = await runSimulation(random, setup, {
          faults,
          stepCount: 400,
          maxStepMs: 90,
          mayRaiseCost: true,
        });
        for (const key of KEYS) {
          const { used } = (await setup.observer.peek(key)).limits[0];
          check({
            seed,
            key,
            used,
            admitted: sumCosts(admissions.filter((admission) => admission.key === key)),
            setup,
          });
        }
      }
    }

    test("the store's usage after recovery is exactly what all of them admitted", async () => {
      await forEachKey(KNOWN_OUTCOME_FAULTS, ({ seed, key, used, admitted }) => {
        expect({ seed, key, used }).toEqual({ seed, key, used: admitted });
      });
    });

    test('with lost requests and replies, it differs by no more than the calls that were lost', async () => {
      let tightBoundCount = 0;
      await forEachKey(Object.keys(FAULTS), ({ seed, key, used, admitted, setup }) => {
        const lostEntries = setup.processes.flatMap(({ backend }) =>
          backend.lostOperations.flatMap(({ entries }) => entries),
        );
        const lostUnits = lostEntries
          .filter((entry) => entry.key === key)
          .reduce((sum, { amount }) => sum + Math.abs(amount), 0);
        expect({ seed, key, isWithinBound: Math.abs(used - admitted) <= lostUnits }).toEqual({
          seed,
          key,
          isWithinBound: true,
        });
        if (lostUnits < 20) tightBoundCount++;
      });
      expect(tightBoundCount).toBeGreaterThan(10);
    });
  },
);
