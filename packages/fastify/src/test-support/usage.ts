import type { Decision, Limiter } from '@weir/core';
import { rateLimit } from '@weir/fastify';
import fastify from 'fastify';

const app = fastify();
app.register(rateLimit, { limit: 10, window: '1s', hook: 'preHandler', key: (request) => request.hostname });
app.register(rateLimit);
app.rateLimit.limiter satisfies Limiter | undefined;

const hook = app.rateLimit({ limit: 1, window: '1s', settle: (_request, reply) => reply.statusCode });
app.addHook('onRequest', hook);
app.get('/free', { config: { rateLimit: false } }, async () => 'ok');
app.get<{ Params: { id: string } }>(
  '/items/:id',
  { preHandler: hook, config: { rateLimit: { limit: 5, window: '1m' } } },
  async (request) => {
    request.rateLimit satisfies Decision | undefined;
    return request.params.id;
  },
);

// @ts-expect-error a window needs its unit
app.get('/', { config: { rateLimit: { limit: 5, window: 60 } } }, async () => 'ok');
// @ts-expect-error a hook runs where it is put
app.rateLimit({ limit: 1, window: '1s', hook: 'preHandler' });
