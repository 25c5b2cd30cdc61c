import type { CaseResult, ScenarioResult } from '../harness/run-scenario.js';
import type { CaseIdentity, Metric } from '../harness/scenario.js';
import { getMean, getMedian, getPercentile } from '../harness/statistics.js';

/** One case's value on one metric. */
export interface Score extends CaseIdentity {
  readonly value: number;
}

export interface WeirScore extends Score {
  /** How many times better than the best peer, so below 1 is a loss. Undefined if either value is not positive. */
  readonly ratio: number | undefined;
  readonly isLoss: boolean;
}

export interface Ranking {
  readonly metric: Metric;
  readonly weir: readonly WeirScore[];
  /** Best first. */
  readonly peers: readonly Score[];
  readonly references: readonly Score[];
}

const STATISTICS = {
  median: getMedian,
  p10: (values: number[]) => getPercentile(values, 10),
  p25: (values: number[]) => getPercentile(values, 25),
  max: (values: number[]) => Math.max(...values),
};

function summariseCase({ samples }: CaseResult, { name, statistic = 'median', baseline }: Metric): number {
  const summarise = (field: string): number =>
    getMean(samples.map((slices) => STATISTICS[statistic](slices.map((sample) => sample[field]!))));
  return summarise(name) - (baseline === undefined ? 0 : summarise(baseline));
}

function rankCases(cases: readonly CaseResult[], metric: Metric): Ranking {
  const scores = cases.map((each) => ({
    name: each.name,
    role: each.role,
    setting: each.setting,
    value: summariseCase(each, metric),
  }));
  const sign = metric.better === 'higher' ? 1 : -1;
  const peers = scores.filter(({ role }) => role === 'peer').sort((a, b) => sign * (b.value - a.value));
  const bestValue = peers[0]?.value ?? Number.NaN;

  const weir = scores
    .filter(({ role }) => role === 'weir')
    .map((score) => ({
      ...score,
      ratio: score.value > 0 && bestValue > 0 ? (score.value / bestValue) ** sign : undefined,
      isLoss: sign * (score.value - bestValue) < 0,
    }));
  return { metric, weir, peers, references: scores.filter(({ role }) => role === 'reference') };
}

/** One ranking for each of the scenario's metrics, in their order. */
export const rankResult = ({ metrics, cases }: ScenarioResult): Ranking[] =>
  metrics.map((metric) => rankCases(cases, metric));
