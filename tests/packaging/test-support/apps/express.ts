import { rateLimit } from '@weir/express';
import express from 'express';

express()
  .use(rateLimit({ limit: 1, window: '1h' }))
  .get('/', (request, response) => response.json(request.rateLimit?.remaining))
  .listen(Number(process.env.PORT), process.env.HOST!);
