import type { Suite } from '../harness/scenario.js';
import { createDirectScenario, type DirectScenarioOptions } from '../load/direct.js';
import { DELAYED_REDIS, INSTRUMENTED_REDIS, REDIS, REDIS_CLUSTER } from '../load/store-fixtures.js';
import { LOW_QUOTA, SHORT_WINDOW_QUOTA } from '../load/subject.js';
import { connectIoredis, IOREDIS_CLUSTER } from '../subjects/clients.js';
import { withRefund, withThreeLimits } from '../subjects/common.js';
import {
  createFlexibleSubjects,
  createFlexibleUnionSubjects,
  expressRateLimit,
  fastifyRateLimit,
  listFlexibleRedisSettings,
  REDIS_PEERS,
  selectFastestClients,
} from '../subjects/peers/index.js';
import { createWeirSubject, STORES } from '../subjects/weir.js';
import {
  createCalendarSubject,
  createLeaseSubject,
  createThreeLimitSubject,
  createThreeScopeSubject,
  listAlgorithmSubjects,
  listCallSubjects,
  listSettleSubjects,
} from '../subjects/weir-features.js';

const openStore = STORES.redis;
const weir = createWeirSubject({ openStore });
const PEERS = selectFastestClients(REDIS_PEERS);
/** The fastest peer with many calls in flight. */
const LEADING_PEERS = selectFastestClients(expressRateLimit.redis);
const MANY_KEYS = { keyCount: 90_000, quota: LOW_QUOTA };

const createScenario = (name: string, options: Partial<DirectScenarioOptions>) =>
  createDirectScenario({
    name,
    fixture: REDIS,
    keyCount: 1_000,
    concurrency: 64,
    subjects: [weir, ...LEADING_PEERS],
    ...options,
  });

export const redis: Suite = {
  name: 'redis',
  title: 'Redis',
  leadingPeers: ['express-rate-limit (node-redis)'],
  description: `\`consume\`, on 90,000 keys at 100 an hour. Redis's CPU time, system time included, and its longest
script come from \`INFO\`. Weir's scripts carry a batch of calls, and the peers' carry one. For three scopes (user,
organisation and site, under limits that are never reached), a peer makes three concurrent calls.`,
  scenarios: [
    createScenario('64 in flight', {
      ...MANY_KEYS,
      headline: 'Redis, 64 calls in flight',
      fixture: INSTRUMENTED_REDIS,
      subjects: [
        weir,
        createWeirSubject({ setting: 'node-redis', openStore: STORES.nodeRedis }),
        ...REDIS_PEERS,
      ],
    }),
    createScenario('512 in flight', {
      ...MANY_KEYS,
      headline: 'Redis, 512 calls in flight',
      fixture: INSTRUMENTED_REDIS,
      concurrency: 512,
      subjects: [weir, ...PEERS],
    }),
    createScenario('one at a time', {
      ...MANY_KEYS,
      headline: 'Redis, one call at a time',
      fixture: INSTRUMENTED_REDIS,
      concurrency: 1,
      subjects: [weir, ...REDIS_PEERS],
    }),
    createScenario('three scopes', {
      headline: 'Redis, three scopes',
      keyCount: MANY_KEYS.keyCount,
      subjects: [
        createThreeScopeSubject(openStore),
        ...PEERS.map((peer) => withThreeLimits(peer, { scoped: true })),
      ],
    }),
  ],
};

export const redisFeatures: Suite = {
  name: 'redis-features',
  title: 'Redis, by feature',
  description: `64 calls in flight on 1,000 keys, beside the peers that are fastest at each kind of work. "Two regions"
replicates to a second Redis on the same machine. A consume and its settlement count as one decision.`,
  scenarios: [
    createScenario('algorithms and options', {
      subjects: [
        ...listAlgorithmSubjects(openStore),
        ...listCallSubjects(openStore),
        createWeirSubject({ setting: 'two regions', openStore: STORES.twoRegions }),
        ...LEADING_PEERS,
      ],
    }),
    createScenario('calendar window', { subjects: [createCalendarSubject(openStore), ...LEADING_PEERS] }),
    createScenario('one hot key', { keyCount: 1 }),
    // Few enough keys that each is hit in every hundredth of the window, and enough that no batch repeats one.
    createScenario('full logs', { keyCount: 256, quota: SHORT_WINDOW_QUOTA, keyState: 'saturated' }),
    createScenario('three limits', {
      subjects: [
        createThreeLimitSubject(openStore),
        ...LEADING_PEERS.map((peer) => withThreeLimits(peer)),
        ...selectFastestClients(createFlexibleUnionSubjects(listFlexibleRedisSettings())),
      ],
    }),
    createScenario('consume and settle', {
      subjects: [...listSettleSubjects(openStore), ...LEADING_PEERS.map(withRefund)],
    }),
    createScenario('refused', {
      keyCount: 100,
      quota: LOW_QUOTA,
      keyState: 'exhausted',
      subjects: [
        weir,
        ...createFlexibleSubjects(listFlexibleRedisSettings({ ioredis: connectIoredis }, true)),
      ],
    }),
  ],
};

const leaseSubjects = [createLeaseSubject(openStore), ...PEERS];

export const leases: Suite = {
  name: 'leases',
  title: 'Leases',
  leadingPeers: ['express-rate-limit (node-redis)'],
  description: `\`lease: true\` on Redis, in one process, under a limit that is never reached. No peer has leases. The
first two rows keep 64 calls in flight. In the last, a TCP proxy adds 1 ms in each direction.`,
  scenarios: [
    createScenario('one hot key', { headline: 'Leases, one hot key', keyCount: 1, subjects: leaseSubjects }),
    createScenario('1,000 Zipf keys', {
      headline: 'Leases, 1,000 Zipf keys',
      zipf: true,
      subjects: leaseSubjects,
    }),
    createScenario('one at a time, 20 keys, 1 ms each way', {
      headline: 'Leases, one call at a time, Redis 1 ms away',
      fixture: DELAYED_REDIS,
      keyCount: 20,
      concurrency: 1,
      // The round trip dominates, so every peer performs alike.
      subjects: [createLeaseSubject(openStore), ...LEADING_PEERS],
    }),
  ],
};

export const cluster: Suite = {
  name: 'cluster',
  title: 'Redis Cluster',
  leadingPeers: ['@fastify/rate-limit (auto-pipelining)'],
  description: "Three shards, 90,000 keys at 100 an hour, and Weir's default number of hash tags.",
  scenarios: [512, 64].map((concurrency) =>
    createScenario(`${concurrency} in flight`, {
      ...MANY_KEYS,
      headline: `Redis Cluster, ${concurrency} calls in flight`,
      fixture: REDIS_CLUSTER,
      concurrency,
      subjects: [
        createWeirSubject({ openStore: STORES.cluster }),
        ...createFlexibleSubjects(listFlexibleRedisSettings(IOREDIS_CLUSTER)),
        ...fastifyRateLimit.createRedisSubjects(IOREDIS_CLUSTER),
      ],
    }),
  ),
};
