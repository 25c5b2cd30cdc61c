import { setImmediate as waitForNextTurn } from 'node:timers/promises';
import type { Metric, Sample, Scenario, Suite } from '../harness/scenario.js';
import { getPercentile } from '../harness/statistics.js';
import { assertAdmitted, CallDriver } from '../load/call-driver.js';
import { createDirectCases } from '../load/direct.js';
import { createKeySequence, createKeys, createSeededRandom } from '../load/keys.js';
import { REDIS } from '../load/store-fixtures.js';
import { UNREACHABLE_QUOTA } from '../load/subject.js';
import { REDIS_PEERS } from '../subjects/peers/index.js';
import { createWeirSubject, STORES } from '../subjects/weir.js';

const RANKS = [99, 50];
const METRICS = RANKS.map(
  (rank): Metric => ({ name: `p${rank}`, unit: 'µs', better: 'lower', statistic: 'p25' }),
);

/** Offers an open-loop Poisson load, and times each call from its scheduled start. */
async function measureLatency(
  driver: CallDriver,
  callsPerSecond: number,
  durationMs: number,
): Promise<Sample> {
  const { client } = driver;
  const random = createSeededRandom();
  const latencies = new Float64Array(Math.ceil((callsPerSecond * durationMs) / 1000));
  const counts = { callCount: 0, admittedCount: 0 };

  async function timeCall(dueTime: number): Promise<void> {
    if (client.isAdmitted(await client.call(driver.getNextKey()))) counts.admittedCount++;
    latencies[counts.callCount++] = (performance.now() - dueTime) * 1000;
  }

  // Timers are too coarse for this schedule, so the loop spins.
  for (
    let sentCount = 0, dueTime = performance.now();
    counts.callCount < latencies.length;
    await waitForNextTurn()
  ) {
    for (const now = performance.now(); sentCount < latencies.length && dueTime <= now; sentCount++) {
      void timeCall(dueTime);
      dueTime -= (Math.log(random()) * 1000) / callsPerSecond;
    }
  }
  assertAdmitted(counts);
  return Object.fromEntries(RANKS.map((rank) => [`p${rank}`, getPercentile(latencies, rank)]));
}

function createScenario(callsPerSecond: number): Scenario {
  const name = `${callsPerSecond.toLocaleString('en')} calls a second`;
  // Auto-pipelining delays every call, so it is never a peer's best setting for latency.
  const peers = REDIS_PEERS.filter(({ setting }) => setting !== 'auto-pipelining');
  const subjects = [createWeirSubject({ openStore: STORES.redis }), ...peers];
  return {
    name,
    headline: `Redis, p99 at ${name}`,
    metrics: METRICS,
    // Until V8 has compiled a subject, its compiler's thread takes a core from Redis for milliseconds at a time.
    schedule: { processCount: 1, warmUpMs: 3000, sliceCount: 50, sliceMs: 100 },
    cases: createDirectCases(subjects, REDIS, async (subject, { url }) => {
      const keys = createKeys({ keyCount: 10_000 });
      const driver = new CallDriver(await subject.open(UNREACHABLE_QUOTA, url), createKeySequence(keys));
      assertAdmitted(await driver.runCalls({ callCount: keys.length, concurrency: 64 }));
      return { measureSlice: (durationMs) => measureLatency(driver, callsPerSecond, durationMs) };
    }),
  };
}

export const latency: Suite = {
  name: 'latency',
  title: 'Latency on Redis',
  leadingPeers: ['hitlimit'],
  description: `Calls on 10,000 keys arrive on a random schedule that is the same for every subject, and each is timed from
when it was due, so queueing counts. A value is the lower quartile of the percentiles of 50 slices of 100 ms. On two cores, the
scheduler stalls up to half of any subject's slices for milliseconds. This leaves those out, along with any pause of the
subject's own that a quarter of its slices escape.`,
  scenarios: [10_000, 40_000].map(createScenario),
};
