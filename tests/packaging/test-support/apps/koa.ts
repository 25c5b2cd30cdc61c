import { rateLimit } from '@weir/koa';
import Koa from 'koa';

new Koa()
  .use(rateLimit({ limit: 1, window: '1h' }))
  .use((context) => {
    context.body = { remaining: context.state.rateLimit?.remaining };
  })
  .listen(Number(process.env.PORT), process.env.HOST);
