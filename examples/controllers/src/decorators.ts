import { type RateLimitOptions, rateLimit } from '@weir/express';
import { type Request, type RequestHandler, Router } from 'express';

type Action = (req: Request) => unknown;

interface Route {
  path?: string;
  readonly middleware: RequestHandler[];
}

const routes = new WeakMap<Action, Route>();

function routeOf(action: Action): Route {
  const route = routes.get(action) ?? { middleware: [] };
  routes.set(action, route);
  return route;
}

/** Serves the method's result as JSON. */
export function Get(path: string) {
  return (action: Action, _context: ClassMethodDecoratorContext): void => {
    routeOf(action).path = path;
  };
}

/** Runs middleware before the method, in the order written. */
export function Use(middleware: RequestHandler) {
  return (action: Action, _context: ClassMethodDecoratorContext): void => {
    // Decorators apply from the bottom up.
    routeOf(action).middleware.unshift(middleware);
  };
}

/** Gives the method a limit of its own. */
export function RateLimit(options: RateLimitOptions) {
  return Use(rateLimit(options));
}

export function routerOf(controller: object): Router {
  const router = Router();
  for (const { value } of Object.values(
    Object.getOwnPropertyDescriptors(Object.getPrototypeOf(controller)),
  )) {
    const route = routes.get(value);
    if (route?.path === undefined) continue;
    router.get(route.path, ...route.middleware, async (req, res) =>
      res.json(await value.call(controller, req)),
    );
  }
  return router;
}
