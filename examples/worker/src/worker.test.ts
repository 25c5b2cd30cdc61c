import { join } from 'node:path';
import { startNodeServer } from '@weir/testing';

let server: Awaited<ReturnType<typeof startNodeServer>>;
beforeAll(async () => {
  server = await startNodeServer(join(__dirname, '../serve.mjs'));
}, 60_000);
afterAll(() => server.stop());

// Cloudflare sets this header itself. Miniflare lets the client do it.
const get = (path, address) => fetch(server.url + path, { headers: { 'cf-connecting-ip': address } });

test.each([
  ['/login', 5, 900],
  ['/', 20, 300],
])('%s admits %i requests of one client, and still serves another', async (path, limit, windowSeconds) => {
  const responses = await Promise.all(Array.from({ length: 30 }, () => get(path, '203.0.113.7')));
  const refused = responses.filter(({ status }) => status === 429);
  expect(responses.filter(({ status }) => status === 200)).toHaveLength(limit);
  expect(refused).toHaveLength(30 - limit);
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(windowSeconds - 30);

  const other = await get(path, '198.51.100.2');
  expect([other.status, other.headers.get('x-ratelimit-remaining')]).toEqual([200, `${limit - 1}`]);
});
