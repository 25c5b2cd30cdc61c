import ipaddr from 'ipaddr.js';

export const DEFAULT_IPV6_SUBNET = 56;

// Decimal only: ipaddr.js also reads 010.1, 0x8.1 and 134217729, each of which another parser reads differently.
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const DOTTED = `(?:${OCTET}\\.){3}${OCTET}`;
const IPV4 = new RegExp(`^(?:::ffff:)?(${DOTTED})(?::\\d{1,5})?$`);
const PLAIN_IPV4 = new RegExp(`^${DOTTED}$`);
const BRACKETED = /^\[(.+)\](?::\d{1,5})?$/;
const IPV6 = new RegExp(
  `^([\\da-f:]{0,39}:)(?:([\\da-f]{1,4})|(${DOTTED})|(?<=::))(?:%[\\w.~%-]{1,32})?$`,
  'i',
);
const SUBNET = /^([\da-f:]+)\/([1-9]\d{0,2})$/i;
/** Prefixes whose last 32 bits are an IPv4 address: mapped, translated (SIIT), and NAT64's global and local ones. */
const IPV4_PREFIXES = ['::ffff:0:0/96', '::ffff:0:0:0/96', '64:ff9b::/96', '64:ff9b:1::/96'].map((prefix) =>
  ipaddr.IPv6.parseCIDR(prefix),
);

function parseIPv6(text: string): ipaddr.IPv6 | undefined {
  const [, head, group = '', dotted] = IPV6.exec(text) ?? [];
  if (head === undefined) return undefined;
  const tail = dotted ? ipaddr.IPv4.parse(dotted).toIPv4MappedAddress().parts.slice(6) : undefined;
  try {
    return ipaddr.IPv6.parse(head + (tail?.map((part) => part.toString(16)).join(':') ?? group));
  } catch {
    return undefined;
  }
}

/** An IPv4 address as text, which is all that its key needs, or an IPv6 address. */
export type Address = string | ipaddr.IPv6;

/** Whether `text` is an IPv4 address with nothing around it, and so is its own `Address`. */
export function isPlainIPv4(text: string): boolean {
  return PLAIN_IPV4.test(text);
}

/** Drops any port, brackets and zone. An IPv4 address inside an IPv6 one (`IPV4_PREFIXES`) is IPv4. */
export function parseAddress(text: string): Address | undefined {
  const ipv4 = IPV4.exec(text)?.[1];
  if (ipv4 !== undefined) return ipv4;
  const ipv6 = parseIPv6(BRACKETED.exec(text)?.[1] ?? text);
  const holdsIPv4 = ipv6 !== undefined && IPV4_PREFIXES.some((prefix) => ipv6.match(prefix));
  return holdsIPv4 ? ipv6.toByteArray().slice(12).join('.') : ipv6;
}

/** The client that an address stands for: an IPv4 address, or an IPv6 subnet such as `2001:db8::/56`. */
export function groupAddress(address: Address, ipv6Subnet: number): string {
  if (typeof address === 'string') return address;
  const network = address.parts.map((part, index) => {
    const hostBits = Math.min(16, Math.max(0, 16 * (index + 1) - ipv6Subnet));
    return (part >> hostBits) << hostBits;
  });
  return `${new ipaddr.IPv6(network).toRFC5952String()}/${ipv6Subnet}`;
}

/**
 * The client that a key's `address` names, or `undefined` if it names none. A subnet keeps its own length, so
 * that a decision's `key` can be pasted back whatever `ipv6Subnet` made it.
 */
export function getClientId(text: string, ipv6Subnet: number): string | undefined {
  if (isPlainIPv4(text)) return text;
  const [, network, length] = SUBNET.exec(text) ?? [];
  const address = network === undefined ? parseAddress(text) : parseIPv6(network);
  const bits = length === undefined ? ipv6Subnet : Number(length);
  return address === undefined || bits > 128 ? undefined : groupAddress(address, bits);
}
