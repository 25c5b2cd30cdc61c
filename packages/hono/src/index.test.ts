import { waitUntil } from '@weir/testing';
import { Hono } from 'hono';
import { rateLimit } from './index.js';

const ENV = { remoteAddr: { hostname: '127.0.0.1' } };

const createApp = (...middleware) =>
  new Hono()
    .use(...middleware)
    .get('/', (c) => c.json(c.get('rateLimit').remaining))
    .onError((error, c) => c.text(error.message, 500));

it('says what to pass under app.request(), and works with that', async () => {
  const app = createApp(rateLimit({ limit: 1, window: '1m' }));
  expect(await (await app.request('/')).text()).toContain(
    "app.request(path, init, { remoteAddr: { hostname: '127.0.0.1' } })",
  );
  expect(await (await app.request('/', {}, ENV)).json()).toBe(0);
  expect((await app.request('/', {}, ENV)).status).toBe(429);
});

it("gives callbacks the variables of earlier middleware, and keeps that middleware's headers on a refusal", async () => {
  const authenticate = (c, next) => {
    c.set('user', c.req.query('user'));
    c.header('X-Request-Id', '7');
    return next();
  };
  const app = createApp(authenticate, rateLimit({ limit: 1, window: '1m', key: (c) => c.get('user') }));
  const responses = [];
  for (const user of 'aba') responses.push(await app.request(`/?user=${user}`));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 429]);
  expect(Object.fromEntries(responses[2].headers)).toMatchObject({
    'x-request-id': '7',
    'retry-after': '60',
  });
});

it('adds its headers to an immutable response', async () => {
  const app = new Hono()
    .use(rateLimit({ limit: 5, window: '1m' }))
    .get('/', () => Response.redirect('http://localhost/next'));
  const { status, headers } = await app.request('/', {}, ENV);
  expect([status, headers.get('location'), headers.get('x-ratelimit-remaining')]).toEqual([
    302,
    'http://localhost/next',
    '4',
  ]);
});

it("frees the slot when a handler throws past Hono's error handler", async () => {
  const middleware = rateLimit({ algorithm: 'concurrency', limit: 1, key: () => 'all' });
  const app = new Hono().use(middleware).get('/', () => Promise.reject(new Error('broken')));
  app.onError((error) => Promise.reject(error));
  await expect(app.request('/')).rejects.toThrow('broken');
  await waitUntil(async () => (await middleware.limiter.peek('all')).allowed);
});

it("passes settling to the execution context's waitUntil", async () => {
  const middleware = rateLimit({ limit: 1, window: '1m', key: () => 'all', settle: async () => 0 });
  const executionContext = { waitUntil: jest.fn() };
  // Hono's Node server uses this name too.
  const bindings = { incoming: { send() {} } };
  await (await createApp(middleware).request('/', {}, bindings, executionContext)).text();
  expect(executionContext.waitUntil).toHaveBeenCalled();
  await Promise.all(executionContext.waitUntil.mock.calls.flat());
  expect((await middleware.limiter.peek('all')).remaining).toBe(1);
});
