export { WeirCounter } from './durable-object/counter.js';
export { type DurableObjectStoreOptions, durableObjectStore } from './durable-object/durable-object-store.js';
export { type KvStoreOptions, kvStore } from './kv/kv-store.js';
