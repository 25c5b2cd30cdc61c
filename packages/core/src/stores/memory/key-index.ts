import { NO_SLOT } from './page.js';
import { Shard } from './shard.js';

const SHARD_BITS = 8;

function getShardIndex(hash: number): number {
  return hash >>> (32 - SHARD_BITS);
}

interface SlotReader {
  holdsKey(slot: number, namespace: string, key: string): boolean;
}

/**
 * Finds the slot that holds a key's state. It is split into shards, so that growing never stalls the event loop.
 * A Map would not do: V8 interns its keys in one table for the whole process, which grows all at once.
 */
export class KeyIndex {
  readonly #shards = new Array<Shard | undefined>(1 << SHARD_BITS).fill(undefined);
  readonly #slots: SlotReader;

  constructor(slots: SlotReader) {
    this.#slots = slots;
  }

  /** `NO_SLOT` if the key is not present. */
  findSlot(hash: number, namespace: string, key: string): number {
    const shard = this.#shards[getShardIndex(hash)];
    if (shard === undefined) return NO_SLOT;
    for (let index = shard.getHomeIndex(hash); ; index = shard.getNextIndex(index)) {
      const slot = shard.getSlot(index);
      if (slot === NO_SLOT || (shard.getHash(index) === hash && this.#slots.holdsKey(slot, namespace, key)))
        return slot;
    }
  }

  /** The key must not be present yet. */
  add(hash: number, slot: number): void {
    this.#shards[getShardIndex(hash)] ??= new Shard();
    this.#shards[getShardIndex(hash)]!.add(hash, slot);
  }

  /** The key must be present, in this slot. */
  delete(hash: number, slot: number): void {
    this.#shards[getShardIndex(hash)]!.delete(hash, slot);
  }
}
