import fc from 'fast-check';
import { computeHash } from '../../util/strings.js';
import { KeyIndex } from './key-index.js';
import { NO_SLOT } from './page.js';
import { Shard } from './shard.js';

const KEY_COUNT = 50_000;

const getHash = (key) => computeHash(key, 0);

/** An index in which each key's slot is its position in `keys`. */
function createIndex(keys) {
  const index = new KeyIndex({ holdsKey: (slot, _namespace, key) => keys[slot] === key });
  for (const [slot, key] of keys.entries()) index.add(getHash(key), slot);
  return {
    findSlot: (key) => index.findSlot(getHash(key), '', key),
    deleteKey: (key, slot) => index.delete(getHash(key), slot),
  };
}

afterEach(() => jest.restoreAllMocks());

it.each([
  ['numbered', (n) => `user-${n}`],
  ['equal but for their prefix', (n) => `${n}/api/v1/reports/monthly`],
  ['IPv6 networks', (n) => `@ip:2001:db8:${(n >> 8).toString(16)}:${(n & 255).toString(16)}00::/56`],
  ['made of two letters', (n) => n.toString(2).replaceAll('0', 'A').replaceAll('1', 'a')],
])('finds keys that are %s, in small shards that shrink again', (_, createKey) => {
  const keys = Array.from({ length: KEY_COUNT }, (_, n) => createKey(n));
  const add = jest.spyOn(Shard.prototype, 'add');
  const { findSlot, deleteKey } = createIndex(keys);
  const addsByShard = Map.groupBy(add.mock.contexts, (shard) => shard);
  const getMaxCapacity = () => Math.max(...addsByShard.keys().map((shard) => shard.getHomeIndex(-1) + 1));
  expect(keys.filter((key, slot) => findSlot(key) !== slot)).toEqual([]);
  expect(Math.max(...addsByShard.values().map(({ length }) => length))).toBeLessThan(KEY_COUNT / 150);
  expect(getMaxCapacity()).toBeLessThanOrEqual(1024);

  for (const [slot, key] of keys.entries()) if (slot % 1000 !== 0) deleteKey(key, slot);
  expect(keys.filter((key, slot) => findSlot(key) !== (slot % 1000 ? NO_SLOT : slot))).toEqual([]);
  expect(getMaxCapacity()).toBeLessThanOrEqual(128);
});

it('distinguishes two keys with one hash', () => {
  // Positions 128 apart share a multiplier, which no real key is long enough to use.
  const [first, second] = [`a${'-'.repeat(127)}b`, `b${'-'.repeat(127)}a`];
  expect(getHash(first)).toBe(getHash(second));
  expect(createIndex([first]).findSlot(second)).toBe(NO_SLOT);

  const { findSlot, deleteKey } = createIndex([first, second]);
  expect([findSlot(first), findSlot(second)]).toEqual([0, 1]);
  deleteKey(first, 0);
  expect([findSlot(first), findSlot(second)]).toEqual([NO_SLOT, 1]);
});

it('keeps every entry of a crowded shard reachable from its home index', async () => {
  const hashes = fc.array(fc.integer({ min: -6, max: 6 }), { minLength: 40, maxLength: 40 });
  const toggles = fc.array(fc.nat(39), { maxLength: 200, size: 'max' });
  const property = fc.property(hashes, toggles, (hashesBySlot, slots) => {
    const shard = new Shard();
    const presentSlots = new Set();
    const isReachable = (slot) => {
      let index = shard.getHomeIndex(hashesBySlot[slot]);
      while (shard.getSlot(index) !== slot && shard.getSlot(index) !== NO_SLOT)
        index = shard.getNextIndex(index);
      return shard.getSlot(index) === slot;
    };
    return slots.every((slot) => {
      if (presentSlots.delete(slot)) shard.delete(hashesBySlot[slot], slot);
      else {
        presentSlots.add(slot);
        shard.add(hashesBySlot[slot], slot);
      }
      return hashesBySlot.every((_, each) => isReachable(each) === presentSlots.has(each));
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
