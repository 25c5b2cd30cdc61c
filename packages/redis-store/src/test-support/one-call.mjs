// A script that makes one call, closes its client and has nothing more to do.
import { createLimiter } from '@weir/core';
import { redisStore } from '@weir/redis-store';
import { Redis } from 'ioredis';

const [url, timeout] = process.argv.slice(2);
const client = new Redis(url);
const limiter = createLimiter({
  name: 'script',
  store: redisStore({ client, timeout }),
  limit: 1,
  window: '1h',
});
const { allowed, degraded } = await limiter.consume('k');
console.log(JSON.stringify({ allowed, degraded }));
client.disconnect();
