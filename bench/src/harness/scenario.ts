/** The measurements of one slice, by metric name. */
export type Sample = Record<string, number>;

export interface Metric {
  readonly name: string;
  readonly unit: string;
  readonly better: 'higher' | 'lower';
  /** How the slices of one process are summarised. Default: `'median'`. */
  readonly statistic?: 'median' | 'p10' | 'p25' | 'max';
  /** Another measurement of the same slices, which is summarised in the same way and subtracted. */
  readonly baseline?: string;
}

export interface CaseIdentity {
  readonly name: string;
  /** A reference is shown for scale, and never counts as the fastest peer. */
  readonly role: 'weir' | 'peer' | 'reference';
  /** Distinguishes configurations of one library. */
  readonly setting?: string | undefined;
}

/** A started case. Every method throws if the work done differs from the work requested. */
export interface Runner {
  /** Default: `measureSlice`, with its result discarded. */
  warmUp?(durationMs: number): Promise<unknown>;
  measureSlice(durationMs: number): Promise<Sample>;
  /** Runs after the last slice. */
  verify?(): Promise<unknown>;
}

export interface BenchmarkCase extends CaseIdentity {
  /** Runs in a process that contains no other case. */
  start(): Promise<Runner>;
}

export interface Schedule {
  /** Processes per case. Each compiles differently, so a case's value is the mean over them. */
  readonly processCount: number;
  readonly warmUpMs: number;
  readonly sliceCount: number;
  readonly sliceMs: number;
}

export const HEADLINE_SCHEDULE: Schedule = { processCount: 1, warmUpMs: 1200, sliceCount: 25, sliceMs: 60 };
export const SHORT_SCHEDULE: Schedule = { processCount: 1, warmUpMs: 400, sliceCount: 7, sliceMs: 40 };
/** For measurements that start from a new process and set their own duration. */
export const SINGLE_RUN: Schedule = { processCount: 1, warmUpMs: 0, sliceCount: 1, sliceMs: 0 };

export interface Scenario {
  readonly name: string;
  /** The first is the primary metric, which the summary and the chart show. */
  readonly metrics: readonly Metric[];
  readonly cases: readonly BenchmarkCase[];
  readonly schedule: Schedule;
  /** The scenario's label in the summary, the chart and the README. `--quick` runs only scenarios with one. */
  readonly headline?: string | undefined;
  /** Ranks the peers' settings in a short trial, and runs the full schedule with only the fastest. */
  readonly screensPeers?: boolean;
}

export interface Suite {
  /** Used in filters, and as the name of the results file. */
  readonly name: string;
  readonly title: string;
  /** What the suite measures and how, in Markdown. It introduces the suite's table. */
  readonly description: string;
  readonly scenarios: readonly Scenario[];
  /** The labels of the peers that `--quick` runs: those that win in full runs. Default: all. */
  readonly leadingPeers?: readonly string[];
  /** Excludes the suite from a full run. */
  readonly onlyWhenNamed?: boolean;
}

export const formatLabel = ({ name, setting }: CaseIdentity): string =>
  setting ? `${name} (${setting})` : name;
