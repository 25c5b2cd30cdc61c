import { after, NextRequest } from 'next/server.js';
import { rateLimit } from './index.js';

jest.mock('next/server.js', () => {
  const actual = jest.requireActual('next/server.js');
  return { ...actual, after: jest.fn(actual.after) };
});

const ONE = { limit: 1, window: '60s', trustProxy: 1 };
const request = () => new NextRequest('http://localhost/', { headers: { 'x-forwarded-for': '203.0.113.7' } });
const event = { waitUntil() {} };

it('says at once that Next.js gives no address', () => {
  expect(() => rateLimit({ limit: 1, window: '1s' })).toThrow(
    expect.objectContaining({ code: 'WEIR_NO_ADDRESS' }),
  );
});

it.each([
  ['no function', undefined],
  ['a function that returns nothing', () => {}],
])('lets a request go on from a proxy with %s', async (_title, handler) => {
  const proxy = rateLimit(ONE)(handler);
  const { headers } = await proxy(request(), event);
  expect([headers.get('x-middleware-next'), headers.get('x-ratelimit-remaining')]).toEqual(['1', '0']);
  expect((await proxy(request(), event)).status).toBe(429);
});

const SLOTS = [{ algorithm: 'concurrency', limit: 1 }];

it.each([
  { ...ONE, settle: () => 0 },
  { ...ONE, algorithm: 'concurrency' },
  { limits: SLOTS },
  { limits: async () => SLOTS },
])('refuses %p in a proxy, and takes it on a route', async (options) => {
  const limited = rateLimit({ trustProxy: 1, ...options })(() => new Response('ok'));
  await expect(limited(request(), event)).rejects.toMatchObject({ code: 'WEIR_UNSUPPORTED' });
  expect(await (await limited(request(), {})).text()).toBe('ok');
});

it('takes a rate that `limits` picks in a proxy', async () => {
  const proxy = rateLimit({ trustProxy: 1, limits: () => [{ limit: 1, window: '60s' }] })();
  await proxy(request(), event);
  expect((await proxy(request(), event)).status).toBe(429);
});

it('lets a unit test call a route handler that settles', async () => {
  const GET = rateLimit({ ...ONE, settle: () => 0 })(async ({ rateLimit }, { params }) =>
    Response.json([rateLimit?.key, await params]),
  );
  const response = await GET(request(), { params: Promise.resolve({ id: '1' }) });
  expect(await response.json()).toEqual(['203.0.113.7', { id: '1' }]);
});

it("keeps a route's function awake until it has settled", async () => {
  const limit = rateLimit({ ...ONE, limit: 10, settle: () => 7 });
  after.mockClear();
  await limit(() => new Response('ok'))(request());
  await after.mock.calls[0][0];
  expect((await limit.limiter.peek({ address: '203.0.113.7' })).remaining).toBe(3);
});
