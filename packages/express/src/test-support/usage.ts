import type { Decision, Limiter } from '@weir/core';
import { rateLimit } from '@weir/express';
import express, { type RequestHandler } from 'express';

const app = express();
const limit = rateLimit({
  limits: async (req) => [{ limit: req.get('x-plan') ? 100 : 10, window: '1s' }],
  key: (req, address) => req.get('x-user') ?? [req.path, { address }],
  settle: (_req, res) => (res.statusCode === 401 ? 1 : undefined),
  onRefused: (_req, res, decision) => res.json({ retryAfterMs: decision.retryAfterMs }),
});
limit satisfies RequestHandler;
limit.limiter satisfies Limiter;
app.use(limit);
app.use('/api', limit);
app.get('/items/:id', limit, (req, res) => {
  req.params.id satisfies string;
  req.rateLimit satisfies Decision | undefined;
  // @ts-expect-error a skipped request has no decision
  res.json(req.rateLimit.remaining);
});

// @ts-expect-error a window needs its unit
rateLimit({ limit: 10, window: 60 });
// @ts-expect-error trusting everyone is refused
rateLimit({ limit: 10, window: '1s', trustProxy: true });
// @ts-expect-error a key is no arbitrary object
rateLimit({ limit: 10, window: '1s', key: (req) => req.headers });
