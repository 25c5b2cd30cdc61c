// The members of Node's request and response that Weir uses. Those of node:http and node:http2 both match.

export interface NodeSocket {
  readonly remoteAddress?: string | undefined;
  readonly destroyed: boolean;
  readonly bytesWritten?: number | undefined;
  once(event: 'close', listener: () => void): unknown;
  listenerCount(event: 'data'): number;
}

export interface NodeRequest {
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly socket: NodeSocket;
  /** HTTP/2 only. */
  readonly stream?: { readonly aborted: boolean; once(event: 'close', listener: () => void): unknown };
  /** Whether the server has passed the socket to its `upgrade` listener. */
  readonly upgrade?: boolean;
}

/** A stream that is piped to a response. */
export interface NodeBodySource {
  readonly destroyed: boolean;
  readonly readableEnded: boolean;
  once(event: 'close', listener: () => void): unknown;
}

export interface NodeResponse {
  statusCode: number;
  readonly socket: unknown;
  readonly headersSent: boolean;
  readonly writableEnded: boolean;
  setHeader(name: string, value: string): unknown;
  removeHeader(name: string): unknown;
  end(body?: string): unknown;
  on(event: 'close' | 'finish' | 'pipe', listener: (source: NodeBodySource) => void): unknown;
  once(event: 'unpipe', listener: () => void): unknown;
}

/** The `RequestReader` for Node's own request. */
export const nodeRequestReader = {
  getHeader({ headers }: NodeRequest, name: string): string | undefined {
    const value = headers[name];
    return Array.isArray(value) ? value.join(', ') : value;
  },
  getRemoteAddress({ socket }: NodeRequest): string | undefined | null {
    return socket.remoteAddress ?? (socket.destroyed ? null : undefined);
  },
};
