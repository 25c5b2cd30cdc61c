import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { runScenario, type ScenarioResult } from './harness/run-scenario.js';
import {
  type CaseIdentity,
  formatLabel,
  type Scenario,
  type Schedule,
  type Suite,
} from './harness/scenario.js';
import { SMOKE_VARIABLE } from './harness/size.js';
import { writeDocs } from './report/docs.js';
import { describeMachine } from './report/machine.js';
import { RESULTS_DIRECTORY, saveResult } from './report/result-files.js';
import { formatResult } from './report/terminal.js';
import { SUITES } from './suites/index.js';

interface Options {
  list?: boolean;
  quick?: boolean;
  smoke?: boolean;
  only?: string[];
  compare?: string;
  profile?: boolean;
  writeDocs?: boolean;
}

function parseCheckout(directory: string): string {
  if (existsSync(join(directory, 'packages/core/dist'))) return resolve(directory);
  throw new InvalidArgumentError('Expected a built checkout of Weir, with packages/core/dist.');
}

program
  .name('npm run bench --')
  .argument('[filters...]', 'suite names, or parts of scenario names as --list prints them')
  .option('--list', 'print the scenario names and exit')
  .option(
    '--quick',
    'run fewer slices and only the leading peers; with no filter, only the headline scenarios',
  )
  .option('--smoke', 'use tiny sizes, to check that the scenarios run')
  .option('--only <labels...>', 'run only the cases whose label contains one of these strings')
  .option('--compare <directory>', "also run Weir's cases on another built checkout", parseCheckout)
  .option('--profile', "write CPU profiles of Weir's processes to bench/results")
  .option(
    '--write-docs',
    'regenerate the tables and the chart from saved results; with no filter, run nothing',
  )
  .addHelpText('after', '\nResults are saved only when no option but --write-docs is given.')
  .parse();

const options = program.opts<Options>();
const includesIgnoringCase = (text: string, part: string) => text.toLowerCase().includes(part.toLowerCase());

const ALL_SCENARIOS = SUITES.flatMap((suite) =>
  suite.scenarios.map((scenario) => ({ suite, scenario, title: `${suite.name}/${scenario.name}` })),
);
const DEFAULT_SCENARIOS = ALL_SCENARIOS.filter(({ suite }) => !suite.onlyWhenNamed);

function findScenarios(filter: string) {
  const exactMatches = ALL_SCENARIOS.filter(({ suite, title }) => suite.name === filter || title === filter);
  if (exactMatches.length > 0) return exactMatches;
  const matches = DEFAULT_SCENARIOS.filter(({ title }) => includesIgnoringCase(title, filter));
  if (matches.length === 0) program.error(`No scenario matches "${filter}". --list prints their names.`);
  return matches;
}

function selectScenarios() {
  if (program.args.length > 0) return new Set(program.args.flatMap(findScenarios));
  if (options.writeDocs) return [];
  if (options.quick) return DEFAULT_SCENARIOS.filter(({ scenario }) => scenario.headline);
  return options.list ? ALL_SCENARIOS : DEFAULT_SCENARIOS;
}

function scaleSchedule({ processCount, warmUpMs, sliceCount, sliceMs }: Schedule): Schedule {
  if (options.smoke) return { processCount: 1, warmUpMs: Math.min(warmUpMs, 20), sliceCount: 1, sliceMs: 20 };
  if (!options.quick) return { processCount, warmUpMs, sliceCount, sliceMs };
  return { processCount: 1, warmUpMs, sliceCount: Math.ceil(sliceCount * 0.36), sliceMs };
}

function isSelected(identity: CaseIdentity, { leadingPeers }: Suite): boolean {
  const label = formatLabel(identity);
  if (options.only) return options.only.some((part) => includesIgnoringCase(label, part));
  return !options.quick || identity.role !== 'peer' || (leadingPeers?.includes(label) ?? true);
}

async function runAndPrint(suite: Suite, scenario: Scenario): Promise<ScenarioResult | undefined> {
  const { profile, compare } = options;
  const cases = scenario.cases.filter((each) => isSelected(each, suite));
  const weirFlags = profile ? ['--cpu-prof', `--cpu-prof-dir=${RESULTS_DIRECTORY}`] : [];
  try {
    const scaled = { ...scenario, cases, schedule: scaleSchedule(scenario.schedule) };
    const result = await runScenario(suite.name, scaled, { weirFlags, comparedDirectory: compare });
    console.log(formatResult(result));
    return result;
  } catch (error) {
    console.log(`  FAILED: ${(error as Error).message}`);
    process.exitCode = 1;
    return undefined;
  }
}

if (options.smoke) process.env[SMOKE_VARIABLE] = '1';
const savesResults = Object.keys(options).every((name) => name === 'writeDocs');
const machine = savesResults ? describeMachine() : '';

for (const { suite, scenario, title } of selectScenarios()) {
  console.log(title);
  if (options.list) continue;
  const startTime = performance.now();
  const result = await runAndPrint(suite, scenario);
  if (savesResults) saveResult(suite, scenario, result && { ...result, machine });
  console.log(`  (${((performance.now() - startTime) / 1000).toFixed(1)} s)\n`);
}

if (options.writeDocs) writeDocs(SUITES);
