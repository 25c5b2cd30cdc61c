import type { ServerResponse } from 'node:http';
import type { NodeResponse } from '@weir/core/adapter';
import type { HeaderList } from '../http/respond.js';

/**
 * A response as core's `enforceDecision` sees it. It collects the limit headers in a list: one `setHeader` on the real
 * response would send all of the upstream's headers down Node's slow path.
 */
export class Reply implements NodeResponse {
  readonly response: ServerResponse;
  readonly headers: HeaderList = [];
  statusCode = 200;

  constructor(response: ServerResponse) {
    this.response = response;
  }

  get socket(): unknown {
    return this.response.socket;
  }

  get headersSent(): boolean {
    return this.response.headersSent;
  }

  get writableEnded(): boolean {
    return this.response.writableEnded;
  }

  setHeader(name: string, value: string): void {
    const index = this.headers.indexOf(name);
    if (index < 0) this.headers.push(name, value);
    else this.headers[index + 1] = value;
  }

  removeHeader(name: string): void {
    const index = this.headers.indexOf(name);
    if (index >= 0) this.headers.splice(index, 2);
  }

  /** After a disconnect, this tells core that the request is over, which releases its concurrency slots. */
  end(): void {
    this.response.end();
  }

  on(...[event, listener]: Parameters<NodeResponse['on']>): void {
    this.response.on(event, listener);
  }

  once(...[event, listener]: Parameters<NodeResponse['once']>): void {
    this.response.once(event, listener);
  }
}
