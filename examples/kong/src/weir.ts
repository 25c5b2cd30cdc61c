// A Kong JavaScript plugin. Kong makes one instance for each place where the plugin is configured.
import { createLimiter, type Limiter, memoryStore, type Store } from '@weir/core';
import { redisStore } from '@weir/redis-store';
import { Redis } from 'ioredis';

/** The part of Kong's PDK that is used here. */
interface Kong {
  client: {
    getCredential(): Promise<{ id: string } | null | undefined>;
    getForwardedIp(): Promise<string>;
  };
  response: {
    setHeader(name: string, value: string): Promise<unknown>;
    exit(status: number, body: string): Promise<unknown>;
  };
}

// Outside the class, because the plugin server drops an instance that has been idle for a minute.
const { REDIS_URL } = process.env;
const store: Store = REDIS_URL ? redisStore({ client: new Redis(REDIS_URL) }) : memoryStore();

export class Plugin {
  readonly #limiter: Limiter;

  constructor({ name, limit, window }: { name: string; limit: number; window: string }) {
    this.#limiter = createLimiter({ name, limit, window, store });
  }

  async access(kong: Kong): Promise<void> {
    const credential = await kong.client.getCredential();
    const decision = await this.#limiter.consume(
      credential?.id ?? { address: await kong.client.getForwardedIp() },
    );

    await kong.response.setHeader('X-RateLimit-Limit', `${decision.limit}`);
    await kong.response.setHeader('X-RateLimit-Remaining', `${decision.remaining}`);
    if (decision.allowed) return;
    if (Number.isFinite(decision.retryAfterMs)) {
      await kong.response.setHeader('Retry-After', `${Math.ceil(decision.retryAfterMs / 1000)}`);
    }
    await kong.response.exit(decision.reason === 'unavailable' ? 503 : 429, 'Try again later.\n');
  }
}

export const Schema = [
  { name: { type: 'string', required: true } },
  { limit: { type: 'integer', required: true } },
  { window: { type: 'string', required: true } },
];
export const Version = '0.1.0';
/** Below Kong's authentication plugins, so that they run first. */
export const Priority = 900;
