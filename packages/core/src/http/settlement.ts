import type { RateLimiter } from '../limiter/limiter.js';
import { type Cost, checkCost, getAmount } from '../model/cost.js';
import type { Decision } from '../model/decision.js';
import { formatValue } from '../util/errors.js';
import { getErrorMessage } from '../util/logger.js';
import { MAX_TIMER_MS, unrefTimer } from '../util/timers.js';
import type { SettledCost } from './options.js';

/** How long a handler has to end its response after a disconnect, if there is no concurrency `window`. */
const DEFAULT_GRACE_MS = 30_000;

/** An admitted request that holds a concurrency slot or has a `settle` callback. */
export interface Settlement {
  readonly limiter: RateLimiter;
  readonly decision: Decision;
  /** The concurrency `window`, or 0 if the request holds no slot. */
  readonly slotTtlMs: number;
  /** Returns the real cost, or `undefined` to keep the charge. */
  readonly getCost: () => SettledCost;
}

interface PendingSettlement extends Settlement {
  readonly resolve: (settled: Promise<void>) => void;
  graceTimer: ReturnType<typeof setTimeout> | undefined;
}

/** `cost`, with no amount below the one in `chargedCost`. */
function excludeRefunds(cost: Cost, chargedCost: Cost): Cost | undefined {
  if (typeof cost === 'number') return cost > getAmount(chargedCost, undefined)! ? cost : undefined;
  return Object.fromEntries(
    Object.entries(cost).map(([unit, amount]) => [unit, Math.max(amount, getAmount(chargedCost, unit) ?? 0)]),
  );
}

/** Frees the slot and replaces the charge. Never rejects. */
async function runSettlement(
  { limiter, decision, getCost }: Settlement,
  isRefundable: boolean,
): Promise<void> {
  try {
    const result = await getCost();
    let cost = result === undefined ? undefined : checkCost(result);
    if (cost !== undefined && !isRefundable) cost = excludeRefunds(cost, decision.cost);
    await limiter.settle(decision, cost);
  } catch (error) {
    const problem = `\`settle\` failed, so the charge stays: ${getErrorMessage(error)}`;
    limiter.logger.warn(`Weir: limiter ${formatValue(limiter.name)}: ${problem}`);
    await limiter.settle(decision);
  }
}

/**
 * Runs the settlements of one response, each once, when the work behind it has stopped. A transport reports the
 * response's events; a settlement added after an event is treated as if it had been there.
 */
export class ResponseLifecycle {
  readonly #pending = new Set<PendingSettlement>();
  #isDisconnected = false;
  #isRefundable = true;
  #isHandlerFinished = false;
  #isEnded = false;

  get isDisconnected(): boolean {
    return this.#isDisconnected;
  }

  /** Resolves once the store has applied the settlement. Never rejects. */
  add({ limiter, decision, slotTtlMs, getCost }: Settlement): Promise<void> {
    return new Promise((resolve) => {
      const pending = { limiter, decision, slotTtlMs, getCost, resolve, graceTimer: undefined };
      this.#pending.add(pending);
      if (this.#isEnded) this.#settle(pending);
      else if (this.#isDisconnected) this.#startGraceTimer(pending);
    });
  }

  /**
   * The handler may still be running, so slots stay taken until `end`, or for one concurrency `window`. Before the
   * headers are sent, the response has only a default status, from which `settle` must not grant a refund.
   */
  handleDisconnect(areHeadersSent: boolean): void {
    if (this.#isEnded || this.#isDisconnected) return;
    this.#isDisconnected = true;
    this.#isRefundable = areHeadersSent;
    if (this.#isHandlerFinished) this.end();
    for (const pending of this.#pending) this.#startGraceTimer(pending);
  }

  /** The framework has taken over the body, and cancels it if the client disconnects. */
  handleHandlerFinish(): void {
    this.#isHandlerFinished = true;
    if (this.#isDisconnected) this.end();
  }

  /** The body is no longer read but its source is still open: the cost is final, though a slot is still in use. */
  handleBodyDetach(): void {
    for (const pending of this.#pending) if (pending.slotTtlMs === 0) this.#settle(pending);
  }

  /** The response has ended, or the source of its body has been destroyed. */
  end(): void {
    this.#isEnded = true;
    for (const pending of this.#pending) this.#settle(pending);
  }

  #startGraceTimer(pending: PendingSettlement): void {
    const graceMs = Math.min(pending.slotTtlMs || DEFAULT_GRACE_MS, MAX_TIMER_MS);
    pending.graceTimer = unrefTimer(setTimeout(() => this.#settle(pending), graceMs));
  }

  #settle(pending: PendingSettlement): void {
    this.#pending.delete(pending);
    clearTimeout(pending.graceTimer);
    pending.resolve(runSettlement(pending, this.#isRefundable));
  }
}
