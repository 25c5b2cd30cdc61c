import { ResponseLifecycle } from '../settlement.js';
import type { NodeBodySource, NodeRequest, NodeResponse, NodeSocket } from './messages.js';

const closeListenersBySocket = new WeakMap<NodeSocket, Set<() => void>>();

/** A property, since an entry per request in a WeakMap would burden the garbage collector. */
const LIFECYCLE: unique symbol = Symbol('weir.lifecycle');

type WatchedResponse = NodeResponse & { [LIFECYCLE]?: ResponseLifecycle };

/** A socket gets one `close` listener, however many requests are pipelined on it. */
function getCloseListeners(socket: NodeSocket): Set<() => void> {
  let listeners = closeListenersBySocket.get(socket);
  if (listeners === undefined) {
    listeners = new Set();
    closeListenersBySocket.set(socket, listeners);
    socket.once('close', () => {
      for (const listener of listeners!) listener();
    });
  }
  return listeners;
}

/**
 * Calls `callback` once, when the response has been sent or the client has disconnected. `isEnded` tells whether
 * the application ended the response. No single event or flag tells that everywhere:
 *
 * - Lambda wrappers emit `finish` from within `end()`, before `writableEnded` is set, and never emit `close`.
 * - HTTP/2 emits `finish` and sets `writableEnded` when the client resets the stream.
 * - HTTP/2 sets `writableEnded` from the start for HEAD, and then emits nothing on the response until `end()`.
 * - A pipelined response has no socket, and so no events, until the responses before it have been sent.
 */
export function onResponseClosed(
  { socket, stream }: NodeRequest,
  response: NodeResponse,
  callback: (isEnded: boolean) => void,
): void {
  const hasEnded = () => response.writableEnded && response.headersSent && !stream?.aborted;
  if (socket.destroyed || hasEnded()) {
    callback(hasEnded());
    return;
  }

  const socketListeners = response.socket === null ? getCloseListeners(socket) : undefined;
  let isClosed = false;
  const close = (isEnded: boolean): void => {
    if (isClosed) return;
    isClosed = true;
    socketListeners?.delete(onClose);
    callback(isEnded);
  };
  const onClose = () => close(hasEnded());
  socketListeners?.add(onClose);
  stream?.once('close', onClose);
  response.on('close', onClose);
  response.on('finish', () => close(!stream?.aborted));
}

/** Returns a test of whether another protocol, such as WebSocket, has taken the socket over. */
function watchUpgrade({ upgrade, socket }: NodeRequest): () => boolean {
  if (upgrade !== true) return () => false;
  // Some libraries complete the handshake before the middleware runs, and others write it to the socket later.
  const isAlreadyUpgraded = socket.listenerCount('data') > 0;
  const { bytesWritten } = socket;
  return () => isAlreadyUpgraded || socket.bytesWritten !== bytesWritten;
}

/** Nothing calls `end()` on a piped response after a disconnect. Returns a test of whether the source has failed. */
function watchBodySource(response: NodeResponse, lifecycle: ResponseLifecycle): () => boolean {
  let currentSource: NodeBodySource | undefined;
  response.on('pipe', (source) => {
    currentSource = source;
    source.once('close', () => lifecycle.isDisconnected && lifecycle.end());
    response.once('unpipe', () => lifecycle.isDisconnected && lifecycle.handleBodyDetach());
  });
  return () => currentSource?.destroyed === true && !currentSource.readableEnded;
}

/** Returns the response's lifecycle. The first call starts to report the response's events to it. */
export function watchResponse(request: NodeRequest, response: WatchedResponse): ResponseLifecycle {
  const existing = response[LIFECYCLE];
  if (existing !== undefined) return existing;
  const lifecycle = new ResponseLifecycle();
  response[LIFECYCLE] = lifecycle;

  const isUpgraded = watchUpgrade(request);
  const hasSourceFailed = watchBodySource(response, lifecycle);
  onResponseClosed(request, response, (isEnded) => {
    if (isEnded || (isUpgraded() && !response.headersSent)) return lifecycle.end();
    lifecycle.handleDisconnect(response.headersSent);
    if (hasSourceFailed()) return lifecycle.end();
    // Node emits no event when a closed response is ended.
    const { end } = response;
    response.end = function (this: NodeResponse, ...args) {
      lifecycle.end();
      return end.apply(this, args);
    };
  });
  return lifecycle;
}

/** The response's lifecycle, if it is being watched. */
export function findLifecycle(response: WatchedResponse): ResponseLifecycle | undefined {
  return response[LIFECYCLE];
}
