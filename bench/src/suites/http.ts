import type { Suite } from '../harness/scenario.js';
import { createDirectScenario } from '../load/direct.js';
import { createOverheadScenario } from '../load/in-memory-http.js';
import { createNetworkScenario, listenOnLoopback } from '../load/network-http.js';
import { MEMORY } from '../load/store-fixtures.js';
import { express } from '../subjects/http/express.js';
import { fastify } from '../subjects/http/fastify.js';
import { hono } from '../subjects/http/hono.js';
import { koa } from '../subjects/http/koa.js';
import { nestjs } from '../subjects/http/nestjs.js';
import { NEXT_ROUTES } from '../subjects/http/next.js';
import { EXPRESS_RATE_LIMIT, FASTIFY_RATE_LIMIT, selectFastestClients } from '../subjects/peers/index.js';

const FRAMEWORKS = Object.entries({
  Express: express,
  Koa: koa,
  Fastify: fastify,
  Hono: hono,
  NestJS: nestjs,
});

export const http: Suite = {
  name: 'http',
  title: 'HTTP middleware',
  leadingPeers: ['hitlimit', 'rate-limiter-flexible'],
  description: `A real \`http.Server\` reads requests from an in-memory stream, as from one trusted proxy that forwards
1,000 IPv4 clients. After 40,000 requests of warm-up, each process is timed on slices of 500 requests, in turn with
an application that sets three fixed headers. Its value is the difference of their 10th percentiles. Each case has six
processes.`,
  scenarios: FRAMEWORKS.map(([name, { memory, baseline }]) =>
    createOverheadScenario({
      name,
      headline: `${name}, time added per request`,
      apps: memory,
      baseline,
    }),
  ),
};

export const httpFeatures: Suite = {
  name: 'http-features',
  title: 'HTTP middleware, by feature',
  description: `The same method, with one process and 12,000 requests of warm-up. A refusal is timed whole. The IPv6
rows include only peers that group addresses by network. The Next.js row times a route handler and the construction of
its request, without the server.`,
  scenarios: [
    ...FRAMEWORKS.flatMap(([name, { memory, features, baseline }]) => {
      const ipv6Apps = memory.filter((app) =>
        ['Weir', EXPRESS_RATE_LIMIT, FASTIFY_RATE_LIMIT].includes(app.name),
      );
      return [
        createOverheadScenario({ name: `${name}, options`, apps: features, baseline }),
        createOverheadScenario({ name: `${name}, IPv6`, apps: ipv6Apps, baseline, addressKind: 'ipv6' }),
        createOverheadScenario({ name: `${name}, refused`, apps: memory }),
      ];
    }),
    createDirectScenario({
      name: 'Next.js route handler',
      fixture: MEMORY,
      keyCount: 1_000,
      kind: 'ipv4',
      subjects: NEXT_ROUTES,
    }),
  ],
};

export const httpRedis: Suite = {
  name: 'http-redis',
  title: 'HTTP middleware on Redis',
  description:
    'wrk keeps 64 connections busy over loopback, as one trusted proxy that forwards 1,000 IPv4 clients.',
  scenarios: Object.entries({ Express: express, Fastify: fastify }).map(([name, { redis }]) =>
    createNetworkScenario({
      name,
      services: selectFastestClients(redis).map((app) => ({
        ...app,
        listen: async (quota) => listenOnLoopback(await app.createServer(quota)),
      })),
    }),
  ),
};
