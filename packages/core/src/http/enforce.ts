import { IssuedDecision } from '../limiter/decision.js';
import type { RateLimiter } from '../limiter/limiter.js';
import type { Decision } from '../model/decision.js';
import type { Awaitable } from './awaitable.js';
import type { HeaderStyles } from './headers.js';
import type { SettledCost } from './options.js';
import type { RequestContext } from './request-context.js';
import type { ResponseLifecycle } from './settlement.js';

/** What enforcement needs from a kind of response: Node's, fetch's, or a call that has none. */
export interface Transport {
  readonly context: RequestContext;
  /** Starts to observe the response, unless it already does. */
  watchResponse(): ResponseLifecycle;
  /** A signal that aborts when the request can no longer be answered. */
  getAbortSignal(): AbortSignal | undefined;
  /** Applies the headers of `context`, and the status if `decision` is a refusal. */
  reportDecision(decision: Decision): void;
  /** Keeps a serverless runtime from freezing before `work` is done. */
  waitUntil?(work: Promise<unknown>): void;
}

/**
 * Acts on one limiter's decision: schedules its settlement, holds the request for a leaky bucket, and reports the
 * result. Returns the final decision, which is a refusal if the key was blocked while the request was held. The
 * caller then checks `context.isDropped`, and otherwise runs the handler or sends a refusal's body.
 */
export function enforceDecision(
  transport: Transport,
  limiter: RateLimiter,
  decision: Decision,
  headerStyles: HeaderStyles,
  settle?: () => SettledCost,
): Awaitable<Decision> {
  const { slotTtlMs, hasQueue } = IssuedDecision.getPolicy(decision);
  if (decision.allowed && (slotTtlMs > 0 || settle !== undefined))
    scheduleSettlement(transport, limiter, decision, slotTtlMs, settle);
  if (limiter.shadow) return decision;
  return decision.allowed && hasQueue
    ? holdRequest(transport, limiter, decision, headerStyles)
    : reportDecision(transport, decision, headerStyles);
}

function scheduleSettlement(
  transport: Transport,
  limiter: RateLimiter,
  decision: Decision,
  slotTtlMs: number,
  settle: (() => SettledCost) | undefined,
): void {
  // A later limiter's refusal keeps this charge, so that a limit in front still trips under a flood.
  const getCost = () => (transport.context.isRefused ? undefined : settle?.());
  const settled = transport.watchResponse().add({ limiter, decision, slotTtlMs, getCost });
  transport.waitUntil?.(settled);
}

function holdRequest(
  transport: Transport,
  limiter: RateLimiter,
  decision: Decision,
  headerStyles: HeaderStyles,
): Awaitable<Decision> {
  const held = limiter.hold(decision, transport.getAbortSignal());
  if (!('then' in held)) return reportDecision(transport, held, headerStyles);
  return held.then(
    (released) => reportDecision(transport, released, headerStyles),
    () => {
      transport.context.markDropped();
      return decision;
    },
  );
}

function reportDecision(transport: Transport, decision: Decision, headerStyles: HeaderStyles): Decision {
  transport.context.recordDecision(decision, headerStyles);
  transport.reportDecision(decision);
  return decision;
}
