// The bindings of wrangler.json. `wrangler types` generates the same.
declare namespace Cloudflare {
  interface Env {
    WEIR: DurableObjectNamespace;
    LIMITS: KVNamespace;
  }
}
