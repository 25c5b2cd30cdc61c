import { type EventEmitter, errorMonitor } from 'node:events';
import { type CommandSender, createAtMostOnceSender } from '../compat/ioredis.js';
import type { Command } from '../protocol/command.js';
import { ignoreError } from '../protocol/errors.js';
import { CLIENT_CLOSED, type Connection, ConnectionMonitor, type ConnectionState } from './connection.js';
import { createStaleConnectionCheck } from './stale-connection.js';

/** An ioredis `Redis` (standalone or Sentinel) or `Cluster`. */
export interface IoredisClient {
  readonly status: string;
  readonly isCluster: boolean;
  callBuffer(command: string, args: (string | Buffer)[]): unknown;
}

/** The documented members that `Redis` and `Cluster` share. */
export interface IoredisBase extends IoredisClient, CommandSender, EventEmitter {
  readonly options: { keyPrefix?: string | Buffer; host?: string; port?: number; retryStrategy?: unknown };
  connect(): Promise<unknown>;
}

export interface Ioredis extends IoredisBase {
  readonly stream: { destroy(): void };
  duplicate(options: object): Ioredis;
  disconnect(): void;
}

const SINGLE_ATTEMPT_OPTIONS = {
  lazyConnect: false,
  enableOfflineQueue: true,
  retryStrategy: null,
  sentinelRetryStrategy: null,
  failoverDetector: false,
  disconnectTimeout: 0,
};

export function connectIfLazy(client: IoredisBase): void {
  if (client.status === 'wait') client.connect().catch(ignoreError);
}

/** Adds no `error` listener, since that would stop ioredis from printing errors that the user does not handle. */
export function monitorClient(
  client: IoredisBase,
  monitor = new ConnectionMonitor(client.status === 'ready'),
): ConnectionMonitor {
  let lastError: Error | undefined;
  client.on('ready', monitor.handleReady);
  client.on(errorMonitor, (error: Error) => {
    lastError = error;
    // While no sentinel is reachable, a client retries without emitting `close`.
    if (client.status === 'connecting') monitor.handleDisconnect(error);
  });
  client.on('close', () => {
    monitor.handleDisconnect(lastError ?? new Error('the connection attempt failed'));
    lastError = undefined;
  });
  return monitor;
}

export function getClientState(client: IoredisBase, monitor: ConnectionMonitor): ConnectionState {
  if (client.status === 'ready') return 'ready';
  connectIfLazy(client);
  return client.status === 'end' ? CLIENT_CLOSED : monitor.state;
}

/** For a standalone or Sentinel client. */
export function createIoredisConnection(client: Ioredis): Connection {
  const monitor = monitorClient(client);
  const sendAtMostOnce = createAtMostOnceSender(client);
  const send = (command: Command) => sendAtMostOnce(client, command);
  return {
    isCluster: false,
    keyPrefix: String(client.options.keyPrefix ?? ''),
    getState: () => getClientState(client, monitor),
    send,
    refreshRoute: createStaleConnectionCheck({
      canReconnect: () =>
        (client.status === 'ready' || client.status === 'connect') &&
        typeof client.options.retryStrategy === 'function',
      // `disconnect(true)` would first wait for a hung server to close its side.
      reconnect: () => client.stream.destroy(),
      send,
      sendOnNewConnection(command) {
        const duplicate = client.duplicate(SINGLE_ATTEMPT_OPTIONS).on('error', ignoreError);
        return { reply: sendAtMostOnce(duplicate, command), close: () => duplicate.disconnect() };
      },
    }),
  };
}
