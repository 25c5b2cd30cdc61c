import type { Decision, Limiter } from '@weir/core';
import { rateLimit } from '@weir/koa';
import Koa from 'koa';

const limit = rateLimit({
  limit: 10,
  window: '1s',
  key: (ctx) => ctx.get('x-user'),
  settle: (ctx) => (ctx.status === 401 ? 1 : 0),
  onRefused(ctx, decision) {
    ctx.body = { retryAfterMs: decision.retryAfterMs };
  },
});
limit.limiter satisfies Limiter;
new Koa().use(limit).use((ctx) => {
  ctx.state.rateLimit satisfies Decision | undefined;
  // @ts-expect-error the decision is typed
  ctx.body = ctx.state.rateLimit?.left;
});

// @ts-expect-error a cost is a number
rateLimit({ limit: 10, window: '1s', cost: (ctx) => ctx.path });
