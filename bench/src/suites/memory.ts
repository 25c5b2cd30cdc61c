import type { Suite } from '../harness/scenario.js';
import { createDirectScenario, type DirectScenarioOptions } from '../load/direct.js';
import { MEMORY } from '../load/store-fixtures.js';
import { LOW_QUOTA, SHORT_WINDOW_QUOTA } from '../load/subject.js';
import { ADDRESS_SUBJECTS } from '../subjects/addresses.js';
import { withRefund, withThreeLimits } from '../subjects/common.js';
import {
  createFlexibleSubjects,
  expressRateLimit,
  FLEXIBLE_MEMORY,
  fastifyRateLimit,
  hitlimit,
  MEMORY_PEERS,
} from '../subjects/peers/index.js';
import { createWeirSubject } from '../subjects/weir.js';
import {
  createCalendarSubject,
  createThreeLimitSubject,
  createThreeScopeSubject,
  listAlgorithmSubjects,
  listCallSubjects,
  listSettleSubjects,
  WEIR_WITH_METRICS,
} from '../subjects/weir-features.js';

const weir = createWeirSubject();

const createScenario = (name: string, options: Partial<DirectScenarioOptions>) =>
  createDirectScenario({
    name,
    fixture: MEMORY,
    keyCount: 1_000,
    subjects: [weir, hitlimit.memory],
    ...options,
  });

export const memory: Suite = {
  name: 'memory',
  title: 'Memory store',
  leadingPeers: ['hitlimit', '@fastify/rate-limit'],
  description: `\`consumeSync\`, on 1,000 keys unless the row says otherwise, with a new string for every call. Most rows
run beside hitlimit alone, the fastest peer on those keys. Each subject normalises IP addresses as its middleware does;
hitlimit does not group IPv6 addresses by network, so it is not in that row. A consume and its settlement count as one
decision. \`peek\` reads keys that have no usage.`,
  scenarios: [
    createScenario('1,000 keys', { headline: 'Memory, 1,000 keys', subjects: [weir, ...MEMORY_PEERS] }),
    createScenario('900,000 keys', {
      headline: 'Memory, 900,000 keys',
      keyCount: 900_000,
      keyState: 'populated',
      subjects: [weir, hitlimit.memory, fastifyRateLimit.memory, expressRateLimit.memory],
    }),
    createScenario('full logs', { quota: SHORT_WINDOW_QUOTA, keyState: 'saturated' }),
    createScenario('refused', { quota: LOW_QUOTA, keyState: 'exhausted' }),
    createScenario('algorithms and options', {
      subjects: [
        ...listAlgorithmSubjects(),
        ...listCallSubjects(),
        createWeirSubject({ setting: 'await consume', awaited: true }),
        WEIR_WITH_METRICS,
        hitlimit.memory,
      ],
    }),
    createScenario('calendar window', { subjects: [createCalendarSubject(), hitlimit.memory] }),
    createScenario('three limits', {
      subjects: [createThreeLimitSubject(), withThreeLimits(hitlimit.memory)],
    }),
    createScenario('three scopes', {
      subjects: [createThreeScopeSubject(), withThreeLimits(hitlimit.memory, { scoped: true })],
    }),
    createScenario('consume and settle', {
      subjects: [
        ...listSettleSubjects(),
        ...[expressRateLimit.memory, ...createFlexibleSubjects(FLEXIBLE_MEMORY)].map(withRefund),
      ],
    }),
    createScenario('IPv4 addresses', { kind: 'ipv4', subjects: [...ADDRESS_SUBJECTS, hitlimit.memory] }),
    createScenario('IPv6 addresses', { kind: 'ipv6', subjects: ADDRESS_SUBJECTS }),
  ],
};
