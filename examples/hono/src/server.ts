import { serve } from '@hono/node-server';
import app from './app.js';

const { HOST = '127.0.0.1', PORT = '3000' } = process.env;

serve({ fetch: app.fetch, hostname: HOST, port: Number(PORT) }, () =>
  console.log(`Serving http://${HOST}:${PORT}/`),
);
