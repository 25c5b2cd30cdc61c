import { renderChart } from './chart.js';
import { listHeadlines, renderHeadlineTable, renderLossTable, renderSuiteSection } from './markdown.js';
import { rankResult } from './ranking.js';

/** Each argument after `role` is the slices of one process. */
const createCase = (name, role, ...processes) => ({
  name,
  role,
  samples: processes.map((values) => values.map((x) => ({ x }))),
});
const createResult = (metric, ...cases) => ({
  name: 'row',
  metrics: [{ name: 'x', unit: 'ns', better: 'lower', ...metric }],
  cases,
});
const getWeirScore = (metric, ...cases) => rankResult(createResult(metric, ...cases))[0].weir[0];

test('the median is compared with the best peer, and never with a reference', () => {
  const others = [
    createCase('slow', 'peer', [20]),
    createCase('fast', 'peer', [30]),
    createCase('bound', 'reference', [1000]),
  ];
  expect(
    getWeirScore({ better: 'higher' }, createCase('Weir', 'weir', [900, 60, 10]), ...others),
  ).toMatchObject({ value: 60, ratio: 2, isLoss: false });
});

test('a `max` metric reports the worst slice', () => {
  expect(getWeirScore({ statistic: 'max' }, createCase('Weir', 'weir', [1, 21, 2]))).toMatchObject({
    value: 21,
    ratio: undefined,
    isLoss: false,
  });
});

test("the baseline is subtracted from the mean of the processes' percentiles", () => {
  const metric = { statistic: 'p10', baseline: 'base' };
  const addBaseline = (result) => ({
    ...result,
    samples: result.samples.map((slices) =>
      slices.map((sample, i) => ({ ...sample, base: i === 0 ? 10 : 50 })),
    ),
  });
  const peer = addBaseline(createCase('peer', 'peer', [18]));
  const weir = addBaseline(createCase('Weir', 'weir', [99, 12], [11], [13]));
  expect(getWeirScore(metric, weir, peer)).toMatchObject({ value: 2, ratio: 4 });
  expect(getWeirScore(metric, addBaseline(createCase('Weir', 'weir', [9])), peer).ratio).toBeUndefined();
});

test('every table shows a loss, and the loss table omits a win', () => {
  const suite = {
    name: 's',
    title: 'Suite',
    scenarios: [{ name: 'row', headline: 'Label' }, { name: 'other' }],
  };
  const createResults = (value) => ({
    suite,
    results: [createResult({}, createCase('Weir', 'weir', [value]), createCase('peer', 'peer', [100]))],
  });
  const loss = createResults(200);

  expect(renderSuiteSection(loss)).toContain(
    '| row | x | **200 ns** | peer 100 ns | 0.50× |\n\nNot measured: other.',
  );
  expect(renderHeadlineTable(listHeadlines([loss]))).toContain('| Label | 200 ns | peer 100 ns | 0.50× |');
  expect(renderLossTable([loss])).toContain('| Suite | row 0.50× |');
  expect(renderLossTable([createResults(50)])).not.toContain('|');
  expect(renderChart([{ label: 'a < b', ratio: 0.5 }])).toMatch(/a &lt; b.*0\.50×/s);
});
