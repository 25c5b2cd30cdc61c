import { multiRegionStore } from '@weir/core';
import { rateLimit } from '@weir/express';
import { redisStore } from '@weir/redis-store';
import express from 'express';
import { Redis } from 'ioredis';

const { HOST = '127.0.0.1', PORT = '3000', REDIS_URL = 'redis://127.0.0.1:6379' } = process.env;
const { OTHER_REGIONS = '', REDIS_TIMEOUT } = process.env;

const store = multiRegionStore({
  local: redisStore({ client: new Redis(REDIS_URL), timeout: REDIS_TIMEOUT }),
  // No request waits for these, so a long timeout costs nothing.
  remotes: OTHER_REGIONS.split(/[\s,]+/)
    .filter(Boolean)
    .map((url) => redisStore({ client: new Redis(url), timeout: '5s' })),
});

const app = express();
app.use(rateLimit({ name: 'api', store, limit: 1000, window: '1m' }));
app.get('/', (_req, res) => {
  res.send('Hello\n');
});
app.listen(Number(PORT), HOST, (error) => {
  if (error) throw error;
  console.log(`Listening on http://${HOST}:${PORT}`);
});
