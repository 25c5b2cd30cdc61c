import { rateLimit } from '@weir/fastify';
import Fastify from 'fastify';

Fastify()
  .register(rateLimit, { limit: 1, window: '1h' })
  .get('/', async (request) => ({ remaining: request.rateLimit?.remaining }))
  .listen({ port: Number(process.env.PORT), host: process.env.HOST });
