import type { Store } from '@weir/core';
import { rateLimit } from '@weir/express';
import express, { type Express, type RequestHandler } from 'express';

/** Stands in for real sessions. */
const USERS = new Map([
  ['Bearer demo-1', 'user-1'],
  ['Bearer demo-2', 'user-2'],
]);

const authenticate: RequestHandler = (req, res, next) => {
  res.locals.user = USERS.get(req.get('authorization') ?? '');
  if (res.locals.user === undefined) res.sendStatus(401);
  else next();
};

export function createApp(store: Store): Express {
  const app = express();

  // Everyone, by address. It comes first, so it also slows down the guessing of tokens.
  app.use(rateLimit({ name: 'address', store, limit: 10, window: '1s' }));
  app.get('/', (req, res) => res.json({ remaining: req.rateLimit?.remaining }));

  // Signed-in users, wherever they call from.
  const perUser = rateLimit({
    name: 'user',
    store,
    limit: 3,
    window: '1m',
    key: (req) => req.res?.locals.user,
  });
  app.get('/account', authenticate, perUser, (_req, res) => res.json({ user: res.locals.user }));

  return app;
}
