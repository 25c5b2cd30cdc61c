import type { Decision } from '@weir/core';
import { rateLimit } from '@weir/fetch';

const limit = rateLimit({
  limit: 10,
  window: '1s',
  key: (request) => request.headers.get('x-user'),
  settle: (_request, response) => (response.ok ? 1 : 0),
  onRefused: (_request, response, decision) => Response.json(decision, response),
});

const handler = limit((request, env: { greeting: string }) => {
  request.rateLimit satisfies Decision | undefined;
  return new Response(env.greeting);
});
handler satisfies (request: Request, env: { greeting: string }, context: object) => Promise<Response>;
limit(() => new Response()) satisfies (request: Request) => Promise<Response>;
limit(handler)(new Request('http://localhost/'), { greeting: 'Hello' });

// @ts-expect-error the handler's arguments keep their types
handler(new Request('http://localhost/'), { greeting: 1 });
// @ts-expect-error a handler returns a Response
limit(() => 'ok');
