import { env, waitUntil } from 'cloudflare:workers';
import { durableObjectStore, kvStore } from '@weir/cloudflare-store';
import { rateLimit } from '@weir/fetch';

export { WeirCounter } from '@weir/cloudflare-store';

// Guessing passwords must not get easier by coming in through many locations, so this count is exact.
const login = rateLimit({
  name: 'login',
  store: durableObjectStore({ namespace: env.WEIR }),
  limit: 5,
  window: '15m',
  sensitivity: 'critical',
  addressHeader: 'cf-connecting-ip',
})(() => new Response('Signed in.\n'));

// For pages a rough count will do, and it is decided inside the isolate.
const page = rateLimit({
  name: 'pages',
  store: kvStore({ namespace: env.LIMITS, waitUntil }),
  limit: 20,
  window: '5m',
  addressHeader: 'cf-connecting-ip',
})(() => new Response('Hello.\n'));

export default {
  fetch: (request) => (new URL(request.url).pathname === '/login' ? login(request) : page(request)),
} satisfies ExportedHandler<Cloudflare.Env>;
