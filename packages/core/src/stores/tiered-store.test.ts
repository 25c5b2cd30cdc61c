import { createLimiter, memoryStore, tieredStore } from '../index.js';

const limiterOn = (store, sensitivity?) =>
  createLimiter({ name: 'api', limit: 5, window: '1h', store, sensitivity });

test.each([
  ['low', [4, 5, 5]],
  ['standard', [5, 4, 5]],
  [undefined, [5, 4, 5]],
  ['critical', [5, 5, 4]],
])('sensitivity %s counts in its own tier alone', async (sensitivity, expected) => {
  const tiers = { low: memoryStore(), standard: memoryStore(), critical: memoryStore() };
  await limiterOn(tieredStore(tiers), sensitivity).consume('ada');
  const decisions = await Promise.all(Object.values(tiers).map((tier) => limiterOn(tier).peek('ada')));
  expect(decisions.map(({ remaining }) => remaining)).toEqual(expected);
});

test('a limiter whose tier is missing cannot be made', () => {
  const store = tieredStore({ low: memoryStore(), standard: memoryStore() });
  expect(() => limiterOn(store, 'critical')).toThrow(/only low and standard\. Add a `critical` store/);
});

test.each([
  [{}, 'WEIR_MISSING_OPTION'],
  [undefined, 'WEIR_MISSING_OPTION'],
  [{ high: memoryStore() }, 'WEIR_UNKNOWN_OPTION'],
  [{ low: memoryStore }, 'WEIR_INVALID_OPTION'],
  [{ low: null }, 'WEIR_INVALID_OPTION'],
])('bad tiers %# throw', (tiers, code) => {
  expect(() => tieredStore(tiers)).toThrow(expect.objectContaining({ code }));
});
