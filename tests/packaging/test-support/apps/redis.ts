import { rateLimit } from '@weir/express';
import { redisStore } from '@weir/redis-store';
import express from 'express';
import { Redis } from 'ioredis';

const store = redisStore({ client: new Redis(process.env.REDIS_URL!), timeout: '10s' });

express()
  .use(rateLimit({ name: 'api', store, limit: 1, window: '1h', onStoreError: 'deny' }))
  .get('/', (_request, response) => response.end())
  .listen(Number(process.env.PORT), process.env.HOST!);
