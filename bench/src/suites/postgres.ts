import type { Suite } from '../harness/scenario.js';
import { createDirectScenario } from '../load/direct.js';
import { POSTGRES } from '../load/store-fixtures.js';
import { LOW_QUOTA } from '../load/subject.js';
import { createFlexibleSubjects, FLEXIBLE_POSTGRES, hitlimit } from '../subjects/peers/index.js';
import { createWeirSubject, STORES } from '../subjects/weir.js';

const subjects = [
  createWeirSubject({ openStore: STORES.postgres }),
  ...createFlexibleSubjects(FLEXIBLE_POSTGRES),
  hitlimit.postgres,
];
const defaults = { fixture: POSTGRES, subjects, keyCount: 90_000, quota: LOW_QUOTA };

export const postgres: Suite = {
  name: 'postgres',
  title: 'PostgreSQL',
  leadingPeers: ['hitlimit'],
  description:
    'Its default, durable settings, a default `pg` pool of ten connections, and 90,000 keys at 100 an hour.',
  scenarios: [
    createDirectScenario({
      ...defaults,
      name: '64 in flight',
      headline: 'PostgreSQL, 64 calls in flight',
      concurrency: 64,
    }),
    createDirectScenario({ ...defaults, name: 'one at a time', headline: 'PostgreSQL, one call at a time' }),
    createDirectScenario({ name: 'one hot key', fixture: POSTGRES, subjects, keyCount: 1, concurrency: 64 }),
  ],
};
