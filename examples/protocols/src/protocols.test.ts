import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createHTTPServer } from '@trpc/server/adapters/standalone';
import { waitUntil } from '@weir/testing';
import { buildSchema, parse } from 'graphql';
import { WebSocket } from 'ws';
import { executeWithLimit } from './graphql.js';
import { server as httpServer } from './node-http.js';
import { router } from './trpc.js';
import { server as webSocketServer } from './websocket.js';

const servers = [];
afterAll(() =>
  Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve).closeAllConnections()))),
);

async function listenOnLoopback(server) {
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

test('node:http admits ten requests per address, whatever X-Forwarded-For says', async () => {
  const host = await listenOnLoopback(httpServer);
  const responses = [];
  for (let i = 0; i < 11; i++)
    responses.push(await fetch(`http://${host}`, { headers: { 'X-Forwarded-For': `192.0.2.${i}` } }));
  expect(responses.map(({ status }) => status)).toEqual([...Array(10).fill(200), 429]);
  expect(responses[0].headers.get('X-RateLimit-Remaining')).toBe('9');
  expect(Number(responses[10].headers.get('Retry-After'))).toBeGreaterThan(30);
});

test('tRPC counts each call of a batch', async () => {
  const host = await listenOnLoopback(
    createHTTPServer({ router, createContext: ({ res }) => ({ userId: 'ada', response: res }) }),
  );
  const batch = await fetch(`http://${host}/${Array(12).fill('greet')}?batch=1`);
  expect((await batch.json()).map(({ result, error }) => result?.data ?? error.data.code)).toEqual([
    ...Array(10).fill('Hello'),
    ...Array(2).fill('TOO_MANY_REQUESTS'),
  ]);
  const refusal = await fetch(`http://${host}/greet`);
  expect([refusal.status, refusal.headers.has('Retry-After')]).toEqual([429, true]);
});

test('GraphQL charges by requested items, aliases and variables, before any resolver runs', async () => {
  const schema = buildSchema('type Post { id: ID } type Query { posts(first: Int!): [Post] }');
  const posts = jest.fn(() => []);
  const document = parse(
    'query ($count: Int!) { a: posts(first: $count) { id } b: posts(first: $count) { id } }',
  );
  const query = (count) =>
    executeWithLimit('ada', { schema, document, rootValue: { posts }, variableValues: { count } });
  expect((await query(5000)).errors[0].extensions).toEqual({
    code: 'RATE_LIMITED',
    cost: 10_002,
    retryAfterMs: Infinity,
  });
  expect((await query(300)).errors).toBeUndefined();
  expect((await query(-300)).errors).toBeUndefined();
  expect((await query(300)).errors[0].extensions).toMatchObject({ code: 'RATE_LIMITED', cost: 602 });
  expect(posts).toHaveBeenCalledTimes(4);
});

test('WebSockets get three connections per address, which share twenty messages', async () => {
  const host = await listenOnLoopback(webSocketServer);
  const connect = async () => {
    const socket = new WebSocket(`ws://${host}`);
    await once(socket, 'open');
    return socket;
  };
  const sockets = [await connect(), await connect(), await connect()];
  await expect(connect()).rejects.toThrow('429');

  const replies = [];
  for (let i = 0; i < 21; i++) {
    sockets[i % 3].send('hello');
    replies.push(JSON.parse((await once(sockets[i % 3], 'message'))[0]));
  }
  expect(replies.map(({ echo, error }) => echo ?? error)).toEqual([
    ...Array(20).fill('hello'),
    'rate_limited',
  ]);

  sockets.pop().close();
  sockets.push(await waitUntil(connect));
  for (const socket of sockets) socket.terminate();
});

test.each(['node-http', 'trpc', 'graphql', 'websocket'])('docs/protocols.md shows %s.ts as it is', (name) => {
  const page = readFileSync(join(__dirname, '../../../docs/protocols.md'), 'utf8');
  expect(page).toContain(readFileSync(join(__dirname, `${name}.ts`), 'utf8'));
});
