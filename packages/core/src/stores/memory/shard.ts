import { NO_SLOT } from './page.js';

const MIN_CAPACITY = 8;

/** Slots by their keys' hashes. Open addressing with linear probing. */
export class Shard {
  /** A hash and a slot for each position. */
  #entries = new Int32Array(MIN_CAPACITY * 2).fill(NO_SLOT);
  #capacity = MIN_CAPACITY;
  #size = 0;

  getHomeIndex(hash: number): number {
    return hash & (this.#capacity - 1);
  }

  getNextIndex(index: number): number {
    return (index + 1) & (this.#capacity - 1);
  }

  getHash(index: number): number {
    return this.#entries[index * 2]!;
  }

  getSlot(index: number): number {
    return this.#entries[index * 2 + 1]!;
  }

  add(hash: number, slot: number): void {
    if (++this.#size * 4 > this.#capacity * 3) this.#resize(this.#capacity * 2);
    this.#setEntry(this.#findIndex(hash, NO_SLOT), hash, slot);
  }

  delete(hash: number, slot: number): void {
    let gap = this.#findIndex(hash, slot);
    // A probe ends at a gap, so each later entry that it would separate from its home index moves into it.
    for (
      let index = this.getNextIndex(gap);
      this.getSlot(index) !== NO_SLOT;
      index = this.getNextIndex(index)
    ) {
      if (this.#getDistance(this.getHomeIndex(this.getHash(index)), index) < this.#getDistance(gap, index))
        continue;
      this.#setEntry(gap, this.getHash(index), this.getSlot(index));
      gap = index;
    }
    this.#setEntry(gap, 0, NO_SLOT);
    if (--this.#size * 8 < this.#capacity && this.#capacity > MIN_CAPACITY) this.#resize(this.#capacity / 2);
  }

  #getDistance(from: number, to: number): number {
    return (to - from) & (this.#capacity - 1);
  }

  #findIndex(hash: number, slot: number): number {
    let index = this.getHomeIndex(hash);
    while (this.getSlot(index) !== slot) index = this.getNextIndex(index);
    return index;
  }

  #setEntry(index: number, hash: number, slot: number): void {
    this.#entries[index * 2] = hash;
    this.#entries[index * 2 + 1] = slot;
  }

  #resize(capacity: number): void {
    const old = this.#entries;
    this.#entries = new Int32Array(capacity * 2).fill(NO_SLOT);
    this.#capacity = capacity;
    for (let i = 0; i < old.length; i += 2) {
      if (old[i + 1] !== NO_SLOT) this.#setEntry(this.#findIndex(old[i]!, NO_SLOT), old[i]!, old[i + 1]!);
    }
  }
}
