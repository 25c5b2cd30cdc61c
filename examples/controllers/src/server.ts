import express, { type Request, type RequestHandler } from 'express';
import { Get, RateLimit, routerOf, Use } from './decorators.js';

const { HOST = '127.0.0.1', PORT = '3000' } = process.env;

/** Stands in for real sessions. */
const USERS = new Map([
  ['Bearer demo-1', 'user-1'],
  ['Bearer demo-2', 'user-2'],
]);

const userOf = (req: Request) => USERS.get(req.get('authorization') ?? '');
const authenticate: RequestHandler = (req, res, next) => (userOf(req) ? next() : res.sendStatus(401));

class ShopController {
  @Get('/')
  @RateLimit({ limit: 10, window: '1s' })
  home(req: Request) {
    return { remaining: req.rateLimit?.remaining };
  }

  @Get('/account')
  @Use(authenticate)
  @RateLimit({ limit: 3, window: '1m', key: userOf })
  account(req: Request) {
    return { user: userOf(req) };
  }
}

express()
  .use(routerOf(new ShopController()))
  .listen(Number(PORT), HOST, (error) => {
    if (error) throw error;
    console.log(`Serving http://${HOST}:${PORT}/`);
  });
