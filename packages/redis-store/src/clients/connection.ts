import type { Command } from '../protocol/command.js';
import type { KeyGroup } from '../protocol/key-layout.js';

/** An error is the reason why the latest attempt to connect failed. */
export type ConnectionState = 'ready' | 'connecting' | Error;

/** What the store needs from a client library. */
export interface Connection {
  readonly isCluster: boolean;
  /** The client's own key prefix, which `send` does not add. */
  readonly keyPrefix: string;
  /** Of the node that serves `hashSlot`, or of the client as a whole. A lazy client starts to connect. */
  getState(hashSlot: number | undefined): ConnectionState;
  /**
   * Runs a command at most once, following redirections, and resolves to its reply with strings as bytes.
   * Rejects with an `UnappliedError` if the command was never written. `hashSlot` is that of its keys, if known.
   */
  send(command: Command, hashSlot?: number): Promise<unknown>;
  /** Looks for a new primary for `group`, whose server is unreachable, unresponsive or read-only. */
  refreshRoute(group: KeyGroup): void;
}

/** Derives a `ConnectionState` from a client's events. Losing an established connection is not yet a failure. */
export class ConnectionMonitor {
  /** While the client is not ready. */
  state: 'connecting' | Error = 'connecting';
  #wasReady: boolean;

  constructor(isReady: boolean) {
    this.#wasReady = isReady;
  }

  readonly handleReady = (): void => {
    this.#wasReady = true;
    this.state = 'connecting';
  };

  handleDisconnect(cause: Error): void {
    if (!this.#wasReady) this.state = cause;
    this.#wasReady = false;
  }
}

export const CLIENT_CLOSED = new Error('the client is closed');
