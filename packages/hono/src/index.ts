import { type Decision, type Limiter, WeirError } from '@weir/core';
import {
  FetchGuard,
  type FetchGuardOptions,
  type RateLimitCheck,
  withClusterDefaults,
} from '@weir/core/adapter';
import type { Context, Env, MiddlewareHandler } from 'hono';

declare module 'hono' {
  interface ContextVariableMap {
    /** The decision of the last limiter that counted this request. */
    rateLimit: Decision | undefined;
  }
}

/** Every callback takes Hono's context. */
export type RateLimitOptions<E extends Env = Env> = FetchGuardOptions<Context<E>>;

export type RateLimitMiddleware<E extends Env = Env> = MiddlewareHandler<E> & {
  /** The limiter behind it, for `peek`, `block` and `reset`. */
  readonly limiter: Limiter;
};

/** Reads `executionCtx` only when there is work to wait for, since that throws outside a Worker. */
class LazyExecutionContext {
  readonly #context: Pick<Context, 'env' | 'executionCtx'>;

  constructor(context: Pick<Context, 'env' | 'executionCtx'>) {
    this.#context = context;
  }

  waitUntil(work: Promise<unknown>): void {
    // Hono's Node server has none, and the error that says so costs more than a request.
    if (this.#context.env?.incoming?.socket?.remoteAddress !== undefined) return;
    try {
      this.#context.executionCtx.waitUntil(work);
    } catch {
      // A runtime without one does not freeze between requests.
    }
  }
}

function createMissingEnvError(): WeirError {
  return new WeirError(
    'WEIR_NO_ADDRESS',
    "This request has no `env`, and so no address. In a test, call app.request(path, init, { remoteAddr: { hostname: '127.0.0.1' } }); " +
      'in a server, pass the second argument on to `app.fetch`, or set `addressHeader` or `key`.',
  );
}

/** Unless `context.res` is cleared first, Hono copies its headers over those of `response`. */
function replaceResponse(context: Context, response: Response): undefined {
  context.res = undefined;
  context.res = response;
}

/** Adds what earlier middleware set with `context.header`. `newResponse` would too, but makes a stream of the body. */
function addEarlierHeaders(context: Context, refusal: Response): Response {
  for (const [name, value] of context.res.headers) {
    if (name === 'set-cookie' || !refusal.headers.has(name)) refusal.headers.append(name, value);
  }
  return refusal;
}

/**
 * Creates a middleware. All routes that use one result share its counts.
 * @example
 * app.use(rateLimit({ limit: 10, window: '1s' }));
 */
export function rateLimit<E extends Env = Env>(options: RateLimitOptions<E>): RateLimitMiddleware<E> {
  const guard = new FetchGuard<Context<E>>(withClusterDefaults(options), {
    getRequest: (context) => context.req.raw,
    setDecision: (context, decision) => context.set('rateLimit', decision),
  });

  const weirRateLimit: MiddlewareHandler<E> = async (context, next) => {
    let check: RateLimitCheck;
    try {
      check = await guard.check(context, context.env, new LazyExecutionContext(context));
    } catch (error) {
      const isMissingEnv =
        context.env === undefined && (error as WeirError | undefined)?.code === 'WEIR_NO_ADDRESS';
      throw isMissingEnv ? createMissingEnvError() : error;
    }
    if (check.refusal) return replaceResponse(context, addEarlierHeaders(context, check.refusal));

    try {
      await next();
    } catch (error) {
      check.abandon();
      throw error;
    }
    const response = check.finish(context.res);
    return response === context.res ? undefined : replaceResponse(context, response);
  };
  return Object.assign(weirRateLimit, { limiter: guard.limiter });
}
