import { installAndBuild } from './workspace.ts';

installAndBuild('@weir/example-express');
// In this process, so that whatever stops the command stops the server.
await import(new URL('../examples/express/dist/server.js', import.meta.url).href);
