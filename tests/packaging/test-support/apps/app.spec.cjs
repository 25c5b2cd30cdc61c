const { once } = require('node:events');
const { rateLimit } = require('@weir/express');
const express = require('express');

test('refuses the second request', async () => {
  const server = express()
    .use(rateLimit({ limit: 1, window: '1h' }), (_request, response) => response.end())
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const statuses = [(await fetch(url)).status, (await fetch(url)).status];
  server.close();
  expect(statuses).toEqual([200, 429]);
});
