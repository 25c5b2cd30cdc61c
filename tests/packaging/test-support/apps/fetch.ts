import { createServer } from 'node:http';
import { rateLimit } from '@weir/fetch';

const handler = rateLimit({ limit: 1, window: '1h', key: () => 'everyone' })(
  (_request: Request) => new Response(),
);

createServer(async (incoming, outgoing) => {
  const { status } = await handler(new Request(`http://${incoming.headers.host}`));
  outgoing.writeHead(status).end();
}).listen(Number(process.env.PORT), process.env.HOST);
