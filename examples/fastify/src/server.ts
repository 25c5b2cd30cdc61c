import { rateLimit } from '@weir/fastify';
import fastify, { type FastifyReply, type FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    user: string | undefined;
  }
}

const { HOST = '127.0.0.1', PORT = '3000' } = process.env;

/** Stands in for real sessions. */
const USERS = new Map([
  ['Bearer demo-1', 'user-1'],
  ['Bearer demo-2', 'user-2'],
]);

async function authenticate(request: FastifyRequest, reply: FastifyReply) {
  request.user = USERS.get(request.headers.authorization ?? '');
  if (request.user === undefined) return reply.code(401).send();
}

const app = fastify().decorateRequest('user');

// Every route and 404, by address.
await app.register(rateLimit, { limit: 10, window: '1s' });
app.get('/', async (request) => ({ remaining: request.rateLimit?.remaining }));

// A route's own limit replaces that one, and `false` exempts it.
app.get('/search', { config: { rateLimit: { limit: 2, window: '1m' } } }, async () => ({ results: [] }));
app.get('/health', { config: { rateLimit: false } }, async () => ({ up: true }));

// A hook from the decorator stacks on it: here by user, once the user is known.
const perUser = app.rateLimit({ limit: 3, window: '1m', key: (request) => request.user });
app.get('/account', { onRequest: [authenticate, perUser] }, async ({ user }) => ({ user }));

console.log(`Serving ${await app.listen({ host: HOST, port: Number(PORT) })}/`);
