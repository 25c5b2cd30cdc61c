// Runs the built Worker in workerd with the bindings of wrangler.json, as `wrangler dev` would.
import { readFileSync } from 'node:fs';
import { Miniflare } from 'miniflare';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const config = JSON.parse(read('wrangler.json'));
const sqliteClasses = config.migrations.flatMap((migration) => migration.new_sqlite_classes);

const miniflare = new Miniflare({
  host: process.env.HOST ?? '127.0.0.1',
  port: Number(process.env.PORT ?? 8787),
  cf: false,
  workers: [
    {
      config: {
        name: config.name,
        compatibilityDate: config.compatibility_date,
        manifest: {
          mainModule: 'worker.js',
          modules: { 'worker.js': { type: 'esm', contents: read('dist/worker.js') } },
        },
        exports: Object.fromEntries(
          sqliteClasses.map((name) => [name, { type: 'durable-object', storage: 'sqlite' }]),
        ),
        env: Object.fromEntries([
          ...config.kv_namespaces.map(({ binding }) => [binding, { type: 'kv', id: binding }]),
          ...config.durable_objects.bindings.map(({ name, class_name: exportName }) => [
            name,
            { type: 'durable-object', worker: config.name, exportName },
          ]),
        ]),
      },
    },
  ],
});
console.log(`Listening on ${await miniflare.ready}`);
