import { Router } from '@koa/router';
import { rateLimit } from '@weir/koa';
import Koa, { type Middleware } from 'koa';

const { HOST = '127.0.0.1', PORT = '3000' } = process.env;

/** Stands in for real sessions. */
const USERS = new Map([
  ['Bearer demo-1', 'user-1'],
  ['Bearer demo-2', 'user-2'],
]);

const authenticate: Middleware = (ctx, next) => {
  ctx.state.user = USERS.get(ctx.get('authorization')) ?? ctx.throw(401);
  return next();
};

const router = new Router();

router.get('/', (ctx) => {
  ctx.body = { remaining: ctx.state.rateLimit?.remaining };
});

// Signed-in users, wherever they call from.
router.get(
  '/account',
  authenticate,
  rateLimit({ limit: 3, window: '1m', key: (ctx) => ctx.state.user }),
  (ctx) => {
    ctx.body = { user: ctx.state.user };
  },
);

new Koa()
  // Everyone, by address.
  .use(rateLimit({ limit: 10, window: '1s' }))
  .use(router.routes())
  .listen(Number(PORT), HOST, () => console.log(`Serving http://${HOST}:${PORT}/`));
