// Measures a middleware's cost on a real `http.Server`, without the variance of the kernel's sockets.
import type { Server } from 'node:http';
import { Duplex } from 'node:stream';
import { LOOPBACK } from '@weir/testing';
import type { CaseIdentity, Metric, Runner, Sample, Scenario, Schedule } from '../harness/scenario.js';
import { getSize } from '../harness/size.js';
import { assertAdmitted, type CallCounts } from './call-driver.js';
import { createKeys, type KeySet } from './keys.js';
import { type Quota, UNREACHABLE_QUOTA, VERIFICATION_CALL_COUNT, VERIFICATION_QUOTA } from './subject.js';

/** An application that serves `GET /` behind one trusted proxy. */
export interface HttpApp extends CaseIdentity {
  /** How many of the verification requests it admits. Default: the quota's limit. */
  readonly expectedAdmissions?: number | undefined;
  /** Resolves to a server that is not listening. */
  createServer(quota: Quota): Promise<Server>;
}

export interface OverheadScenarioOptions {
  readonly name: string;
  readonly headline?: string | undefined;
  readonly apps: readonly HttpApp[];
  /**
   * Runs in each app's process, and is subtracted: processes differ by more than a middleware costs. Without it,
   * the requests are refused and timed whole, since a refusal skips the handler.
   */
  readonly baseline?: HttpApp;
  readonly addressKind?: KeySet['kind'];
}

export const HEADERS_ONLY = 'headers only';

const REQUEST_TIME: Metric = { name: 'time per request', unit: 'µs', better: 'lower', statistic: 'p10' };
const ADDED_TIME: Metric = { ...REQUEST_TIME, name: 'time added per request', baseline: HEADERS_ONLY };

const SLICE_REQUEST_COUNT = 500;
const CLIENT_COUNT = 1_000;

/** A keep-alive connection from the proxy. It sends each request in the event-loop turn after a response. */
class InMemoryConnection extends Duplex {
  readonly remoteAddress = LOOPBACK;
  readonly #requests: readonly Buffer[];
  #requestIndex = 0;
  #onStatus: (statusCode: number) => void = () => {};

  constructor(server: Server, clientAddresses: readonly string[]) {
    super({ decodeStrings: false });
    this.#requests = clientAddresses.map((address) =>
      Buffer.from(`GET / HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: ${address}\r\n\r\n`),
    );
    server.emit('connection', this);
  }

  sendRequests(requestCount: number): Promise<CallCounts> {
    const { promise, resolve, reject } = Promise.withResolvers<CallCounts>();
    const counts = { callCount: 0, admittedCount: 0 };
    const sendNext = () => {
      if (counts.callCount === requestCount) resolve(counts);
      else this.push(this.#requests[this.#requestIndex++ % this.#requests.length]);
    };
    this.#onStatus = (statusCode) => {
      counts.callCount++;
      if (statusCode === 200) counts.admittedCount++;
      if (statusCode === 200 || statusCode === 429) setImmediate(sendNext);
      else reject(new Error(`Received status ${statusCode}; expected 200 or 429.`));
    };
    sendNext();
    return promise;
  }

  override _read(): void {}

  override _write(chunk: string | Buffer, _encoding: string, callback: () => void): void {
    // Node writes the response head as a string.
    if (typeof chunk === 'string' && chunk.startsWith('HTTP/1.1 '))
      this.#onStatus(Number(chunk.slice(9, 12)));
    callback();
  }
}

/** Resolves to a function that sends one slice of requests, and resolves to the microseconds that each took. */
async function startApp(
  app: HttpApp,
  addresses: readonly string[],
  refuses: boolean,
): Promise<() => Promise<number>> {
  const server = await app.createServer(refuses ? { ...UNREACHABLE_QUOTA, limit: 1 } : UNREACHABLE_QUOTA);
  const connection = new InMemoryConnection(server, addresses);
  assertAdmitted(await connection.sendRequests(addresses.length));
  return async () => {
    const startTime = performance.now();
    assertAdmitted(await connection.sendRequests(SLICE_REQUEST_COUNT), refuses ? 0 : SLICE_REQUEST_COUNT);
    return ((performance.now() - startTime) * 1000) / SLICE_REQUEST_COUNT;
  };
}

async function createRunner(app: HttpApp, options: OverheadScenarioOptions): Promise<Runner> {
  const { addressKind = 'ipv4', baseline, headline } = options;
  const addresses = createKeys({ keyCount: getSize(CLIENT_COUNT, 20), kind: addressKind });
  const timeApp = await startApp(app, addresses, baseline === undefined);
  const timeBaseline = baseline && (await startApp(baseline, addresses, false));

  // The warm-up is a request count, not a duration, so all processes can run it at once as they start. The
  // baseline needs less, since it shares the framework's code.
  for (let slice = 0; slice * SLICE_REQUEST_COUNT < getSize(headline ? 40_000 : 12_000, 1); slice++) {
    await timeApp();
    if (slice % 4 === 0) await timeBaseline?.();
  }

  return {
    async measureSlice(): Promise<Sample> {
      if (timeBaseline === undefined) return { [REQUEST_TIME.name]: await timeApp() };
      return { [ADDED_TIME.name]: await timeApp(), [HEADERS_ONLY]: await timeBaseline() };
    },
    async verify() {
      const limited = await app.createServer(VERIFICATION_QUOTA);
      // The second client shows that clients are counted separately.
      for (const address of addresses.slice(0, 2)) {
        const counts = await new InMemoryConnection(limited, [address]).sendRequests(VERIFICATION_CALL_COUNT);
        assertAdmitted(counts, app.expectedAdmissions ?? VERIFICATION_QUOTA.limit);
      }
    },
  };
}

export function createOverheadScenario(options: OverheadScenarioOptions): Scenario {
  const { name, headline, apps, baseline } = options;
  const schedule: Schedule = {
    processCount: headline ? 6 : 1,
    warmUpMs: 0,
    sliceCount: headline ? 30 : 12,
    sliceMs: 0,
  };
  return {
    name,
    headline,
    metrics: [baseline ? ADDED_TIME : REQUEST_TIME],
    schedule,
    cases: apps.map((app) => ({ ...app, start: () => createRunner(app, options) })),
  };
}
