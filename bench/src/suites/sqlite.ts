import cluster, { type Worker } from 'node:cluster';
import { on } from 'node:events';
import { join } from 'node:path';
import { createTempDirectory } from '@weir/testing';
import {
  formatLabel,
  HEADLINE_SCHEDULE,
  type Metric,
  type Runner,
  SHORT_SCHEDULE,
  type Suite,
} from '../harness/scenario.js';
import { assertAdmitted, type RunResult } from '../load/call-driver.js';
import { type BenchmarkSubject, VERIFICATION_CALL_COUNT, VERIFICATION_QUOTA } from '../load/subject.js';
import { SINGLE_MACHINE_SUBJECTS } from '../subjects/single-machine.js';
import type { RunRequest } from './sqlite-worker.js';

const DECISION_RATE: Metric = { name: 'decisions', unit: '/s', better: 'higher' };
const WORKER_COUNT = 2;

async function receiveResult(worker: Worker): Promise<RunResult> {
  for await (const [{ result }] of on(worker, 'message', { close: ['exit'] })) if (result) return result;
  throw new Error(`Cluster worker ${worker.id} exited before it sent a result.`);
}

function runInWorker(worker: Worker, run: RunRequest): Promise<RunResult> {
  worker.send({ run });
  return receiveResult(worker);
}

async function createRunner(subject: BenchmarkSubject, concurrency: number): Promise<Runner> {
  if (subject.setting === 'cluster')
    new (await import('rate-limiter-flexible')).default.RateLimiterClusterMaster();
  const args = [formatLabel(subject), join(createTempDirectory().path, 'limits.db')];
  cluster.setupPrimary({ exec: join(import.meta.dirname, 'sqlite-worker.js'), args });
  const workers: Worker[] = [];
  while (workers.length < WORKER_COUNT) {
    workers.push(cluster.fork());
    await receiveResult(workers.at(-1)!);
  }

  return {
    async measureSlice(durationMs) {
      const request = { driver: 'load', options: { durationMs, concurrency } } as const;
      const results = await Promise.all(workers.map((worker) => runInWorker(worker, request)));
      for (const result of results) assertAdmitted(result);
      const callCount = results.reduce((sum, result) => sum + result.callCount, 0);
      return {
        [DECISION_RATE.name]: (callCount * 1000) / Math.max(...results.map(({ elapsedMs }) => elapsedMs)),
      };
    },
    async verify() {
      // The first worker exhausts the limit for the second.
      const request = { driver: 'verification', options: { callCount: VERIFICATION_CALL_COUNT } } as const;
      assertAdmitted(await runInWorker(workers[0]!, request), VERIFICATION_QUOTA.limit);
      assertAdmitted(await runInWorker(workers[1]!, request), 0);
    },
  };
}

export const sqlite: Suite = {
  name: 'sqlite',
  title: 'SQLite',
  leadingPeers: ['rate-limiter-flexible (cluster)'],
  description: `Two \`node:cluster\` workers share 90,000 keys at 100 an hour, and the calls in flight are per worker.
rate-limiter-flexible's cluster limiter counts in the primary's memory. Its SQLite store runs on better-sqlite3 in WAL mode.`,
  scenarios: [
    { name: '64 in flight', concurrency: 64, headline: 'SQLite, two processes', schedule: HEADLINE_SCHEDULE },
    { name: 'one at a time', concurrency: 1, schedule: SHORT_SCHEDULE },
  ].map(({ concurrency, ...scenario }) => ({
    ...scenario,
    metrics: [DECISION_RATE],
    cases: SINGLE_MACHINE_SUBJECTS.map((subject) => ({
      ...subject,
      start: () => createRunner(subject, concurrency),
    })),
  })),
};
