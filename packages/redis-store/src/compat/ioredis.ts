// ioredis writes a command again when its connection closes before the reply, which would charge a batch twice.
// No option turns that off for one command, or for a Cluster at all. So this module extends ioredis's own
// command class and overrides its undocumented methods.
import type { Writable } from 'node:stream';
import { type Command, serializeCommand } from '../protocol/command.js';
import { createLostReplyError, createUnappliedError, getReplyCode } from '../protocol/errors.js';

declare class IoredisCommand {
  args: (string | Buffer)[];
  /** The hash slot, which is otherwise computed from `args`. */
  slot: number | undefined;
  promise: Promise<unknown>;
  /** A Cluster client drops such a command from its offline queue. */
  isSettled: boolean;
  readonly _commandTimeoutTimer: NodeJS.Timeout | undefined;
  constructor(name: string);
  initPromise(): void;
  resolve(reply: unknown): void;
  reject(error: Error): void;
  /** Called each time the command is written to a socket. */
  toWritable(socket: Writable): string | Buffer;
}

export interface CommandSender {
  readonly isCluster: boolean;
  callBuffer(name: string, args: (string | Buffer)[]): unknown;
  sendCommand(command: IoredisCommand): Promise<unknown>;
}

export type SendAtMostOnce = (client: CommandSender, command: Command, hashSlot?: number) => Promise<unknown>;

/**
 * As `this` in `callBuffer`, it makes that return its command unsent. That reveals the class without an import of
 * ioredis, which only some users have.
 */
const COMMAND_FACTORY = { options: {}, sendCommand: (command: IoredisCommand) => command };

/** Replaces a write that must not happen. The client has queued the command for a reply, so one must come. */
const PING = '*1\r\n$4\r\nPING\r\n';

const REDIRECTION_CODES = new Set<string | undefined>(['MOVED', 'ASK', 'CLUSTERDOWN']);

function getCommandClass(client: CommandSender): typeof IoredisCommand {
  return (client.callBuffer.call(COMMAND_FACTORY, 'ping', []) as IoredisCommand)
    .constructor as typeof IoredisCommand;
}

/** Whether `createAtMostOnceSender` works with this version of ioredis. */
export function canSendAtMostOnce(client: CommandSender): boolean {
  try {
    const { initPromise, toWritable } = getCommandClass(client).prototype;
    return [initPromise, toWritable, client.sendCommand].every((member) => typeof member === 'function');
  } catch {
    return false;
  }
}

/** A Cluster node serves several hash tags, whose batches then share one system call on each side. */
function corkUntilNextTick(socket: Writable): void {
  if (socket.writableCorked) return;
  socket.cork();
  process.nextTick(() => socket.uncork());
}

/** The function serves `client` and its duplicates. It adds no key prefix, and bypasses auto-pipelining. */
export function createAtMostOnceSender(client: CommandSender): SendAtMostOnce {
  const { isCluster } = client;

  class AtMostOnceCommand extends getCommandClass(client) {
    /** A command that `commandTimeout` rejected stays in the offline queue, and is written later. */
    #status: 'unsent' | 'sent' | 'rejected' = 'unsent';
    readonly #command: Command;
    readonly #reply = Promise.withResolvers<unknown>();

    constructor(command: Command, hashSlot: number | undefined) {
      super(command[0]);
      this.#command = command;
      this.args = command.slice(1);
      this.slot = hashSlot;
      this.promise = this.#reply.promise;
      // Instrumentation such as OpenTelemetry's wraps these, and calls them without `this`.
      this.resolve = this.resolve.bind(this);
      this.reject = this.reject.bind(this);
    }

    /** The inherited method creates closures that V8 allocates in the old generation, where they retain the batch. */
    override initPromise(): void {}

    override resolve(reply: unknown): void {
      this.#markSettled();
      this.#reply.resolve(reply);
    }

    override reject(error: Error): void {
      this.#fail(error);
    }

    override toWritable(socket: Writable): string | Buffer {
      if (this.#status !== 'unsent') {
        this.#fail(createLostReplyError());
        return PING;
      }
      this.#status = 'sent';
      if (isCluster) corkUntilNextTick(socket);
      return serializeCommand(this.#command);
    }

    /** A Cluster client wraps `reject` in its retries, which would also cover a lost reply and TRYAGAIN. */
    restrictRetries(): void {
      const retry = this.reject;
      const retryIfUnsent = (error: Error): void => {
        if (this.#status === 'sent' && REDIRECTION_CODES.has(getReplyCode(error))) this.#status = 'unsent';
        if (this.#status === 'unsent') retry.call(this, error);
        else this.#fail(error);
      };
      this.reject = retryIfUnsent;
    }

    #fail(error: Error): void {
      this.#markSettled();
      this.#reply.reject(this.#status === 'unsent' ? createUnappliedError(error) : error);
      this.#status = 'rejected';
    }

    #markSettled(): void {
      clearTimeout(this._commandTimeoutTimer);
      this.isSettled = true;
    }
  }

  return (sender, command, hashSlot) => {
    const atMostOnce = new AtMostOnceCommand(command, hashSlot);
    const reply = sender.sendCommand(atMostOnce);
    if (isCluster) atMostOnce.restrictRetries();
    return reply;
  };
}
