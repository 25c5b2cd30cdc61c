import { hash } from 'node:crypto';
import { decodeReply, type EncodedBatch, encodeBatch, type ScriptReply } from '@weir/core/internal/lua';
import { type Batch, type BatchReply, getStorageKey, UnappliedError } from '@weir/core/store';
import type { Connection } from './clients/connection.js';
import type { Command } from './protocol/command.js';
import { classifyError, getReplyCode } from './protocol/errors.js';
import type { KeyGroup } from './protocol/key-layout.js';

type OperationOutcome = Exclude<BatchReply['results'], 'late'>[number];

/** Whether `ScriptRunner.retry` can complete a batch that failed with `error`. Such a batch was not applied. */
export function isRetryable(error: unknown): boolean {
  const code = getReplyCode(error);
  return code === 'NOSCRIPT' || code === 'TRYAGAIN';
}

/** Runs batches as core's Lua scripts, on the keys of one group. */
export class ScriptRunner {
  readonly #connection: Connection;
  readonly #group: KeyGroup;
  /** By source, the SHA-1 digests of the scripts that the server is assumed to have. */
  readonly #loadedScripts = new Map<string, string>();

  constructor(connection: Connection, group: KeyGroup) {
    this.#connection = connection;
    this.#group = group;
  }

  /** A script's first use is an EVAL: after a NOSCRIPT, later batches with other scripts would overtake it. */
  send({ script, keys, payload }: EncodedBatch): Promise<ScriptReply> {
    const digest = this.#loadedScripts.get(script);
    if (digest === undefined) this.#loadedScripts.set(script, hash('sha1', script));
    const command: Command = [digest ? 'evalsha' : 'eval', digest ?? script, `${keys.length}`];
    const { prefix, hashSlot } = this.#group;
    for (const { namespace, key } of keys) command.push(prefix + getStorageKey(namespace, key));
    command.push(Buffer.from(payload.buffer, payload.byteOffset, payload.length));
    return this.#connection.send(command, hashSlot) as Promise<ScriptReply>;
  }

  /** Runs a batch again after an `error` for which `isRetryable` is true. */
  async retry(batch: Batch, error: unknown): Promise<BatchReply> {
    if (getReplyCode(error) === 'TRYAGAIN') return this.#runPerKey(batch);
    try {
      return await this.#runWithEval(batch);
    } catch (evalError) {
      if (getReplyCode(evalError) !== 'TRYAGAIN') throw this.classifyError(evalError);
      batch.reportProgress();
      return this.#runPerKey(batch);
    }
  }

  classifyError(error: unknown): Error {
    return classifyError(error as Error, this.#group.prefix, this.#connection.isCluster);
  }

  #runWithEval(batch: Batch): Promise<BatchReply> {
    this.#loadedScripts.clear();
    return this.#run(batch);
  }

  async #run(batch: Batch): Promise<BatchReply> {
    const encoded = encodeBatch(batch);
    return decodeReply(await this.send(encoded), encoded);
  }

  /**
   * While a hash slot migrates, its keys are on two nodes, and only a script with one key is certain to run.
   * With hash tags, all entries of an operation have the same key.
   */
  async #runPerKey(batch: Batch): Promise<BatchReply> {
    const indexesByKey = Map.groupBy(batch.operations.keys(), (index) => {
      const { namespace, entries } = batch.operations[index]!;
      return getStorageKey(namespace, entries[0]!.key);
    });
    const results = new Array<OperationOutcome>(batch.operations.length);
    let now: number | undefined;

    const runKey = async (indexes: number[]): Promise<void> => {
      const part = { ...batch, operations: indexes.map((index) => batch.operations[index]!) };
      try {
        const reply = await this.#run(part).catch((error) => {
          if (getReplyCode(error) !== 'NOSCRIPT') throw error;
          batch.reportProgress();
          return this.#runWithEval(part);
        });
        batch.reportProgress();
        now = reply.now;
        for (const [i, index] of indexes.entries())
          results[index] = reply.results === 'late' ? 'late' : reply.results[i]!;
      } catch (error) {
        // The other keys may have been charged, so the batch must not fail as a whole.
        for (const index of indexes) results[index] = this.classifyError(error);
      }
    };
    await Promise.all(indexesByKey.values().map(runKey));
    if (now === undefined) throw results.find((error) => !(error instanceof UnappliedError)) ?? results[0];
    return { now, results };
  }
}
