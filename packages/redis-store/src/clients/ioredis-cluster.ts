import { createAtMostOnceSender } from '../compat/ioredis.js';
import { type Connection, ConnectionMonitor, type ConnectionState } from './connection.js';
import { connectIfLazy, getClientState, type IoredisBase, monitorClient } from './ioredis.js';

export interface IoredisCluster extends IoredisBase {
  /** Per hash slot, the `host:port` of its primary and then of its replicas. */
  readonly slots: readonly (readonly string[] | undefined)[];
  nodes(): IoredisBase[];
  refreshSlotsCache(): void;
}

/** The Cluster client discards a node's client when it disconnects, and creates another when it needs one. */
interface ClusterNode {
  client: IoredisBase;
  readonly monitor: ConnectionMonitor;
}

function getNodeState({ client, monitor }: ClusterNode): ConnectionState {
  if (client.status !== 'end') return getClientState(client, monitor);
  // Unless the node is known to be down, the next command makes the Cluster client connect to it again.
  return monitor.state === 'connecting' ? 'ready' : monitor.state;
}

export function createIoredisClusterConnection(cluster: IoredisCluster): Connection {
  const clusterMonitor = monitorClient(cluster);
  const sendAtMostOnce = createAtMostOnceSender(cluster);
  const nodesByAddress = new Map<string | undefined, ClusterNode>();

  function addNode(client: IoredisBase): void {
    const address = `${client.options.host}:${client.options.port}`;
    const monitor = nodesByAddress.get(address)?.monitor ?? new ConnectionMonitor(client.status === 'ready');
    nodesByAddress.set(address, { client, monitor: monitorClient(client, monitor) });
    // Nothing is sent to a node that is down, so no command would make it connect.
    if (monitor.state !== 'connecting') connectIfLazy(client);
  }
  cluster.nodes().forEach(addNode);
  cluster.on('+node', addNode);

  return {
    isCluster: true,
    keyPrefix: String(cluster.options.keyPrefix ?? ''),
    getState(hashSlot) {
      const state = getClientState(cluster, clusterMonitor);
      if (state !== 'ready' || hashSlot === undefined) return state;
      const node = nodesByAddress.get(cluster.slots[hashSlot]?.[0]);
      return node === undefined ? state : getNodeState(node);
    },
    send: (command, hashSlot) => sendAtMostOnce(cluster, command, hashSlot),
    refreshRoute() {
      if (cluster.status === 'ready') cluster.refreshSlotsCache();
    },
  };
}
