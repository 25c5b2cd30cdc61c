import { memoryStore } from '@weir/core';
import { redisStore } from '@weir/redis-store';
import { Redis } from 'ioredis';
import { createApp } from './app.js';

const { HOST = '127.0.0.1', PORT = '3000', REDIS_URL } = process.env;

function connect(url: string): Redis {
  // Weir logs an outage once. Without a listener, ioredis would also log every attempt to reconnect.
  return new Redis(url).on('error', () => {});
}

const store = REDIS_URL ? redisStore({ client: connect(REDIS_URL) }) : memoryStore();

createApp(store).listen(Number(PORT), HOST, (error) => {
  if (error) throw error;
  const url = `http://${HOST}:${PORT}/`;
  console.log(
    `Serving ${url} at 10 requests a second per client, counted in ${REDIS_URL ? 'Redis' : 'memory'}.`,
  );
  console.log(`The eleventh gets a 429:\n\n  curl -s -w " %{http_code}\\n" "${url}?[1-11]"\n`);
});
