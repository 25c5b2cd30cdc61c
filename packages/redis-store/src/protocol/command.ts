/** A command as Redis receives it: its name, then its arguments. Only the last may be binary. */
export type Command = [name: string, ...args: string[], last: string | Buffer];

/** The index of the first key in an EVAL or EVALSHA command. */
export const FIRST_KEY_INDEX = 3;

const CR = 13;
const LF = 10;

/** What ends one argument in RESP and precedes the next, of `byteCount` bytes. */
const formatSeparator = (byteCount: number): string => `\r\n$${byteCount}\r\n`;
const SHORT_SEPARATORS = Array.from({ length: 256 }, (_, byteCount) => formatSeparator(byteCount));
const getSeparator = (byteCount: number): string => SHORT_SEPARATORS[byteCount] ?? formatSeparator(byteCount);

/** The RESP form of `command`, up to where the bytes of its last argument start. */
function formatHead(command: Command, lastByteCount: number, countBytes: (text: string) => number): string {
  let head = `*${command.length}`;
  for (let i = 0; i < command.length - 1; i++)
    head += getSeparator(countBytes(command[i] as string)) + command[i];
  return head + getSeparator(lastByteCount);
}

const countAsciiBytes = (text: string): number => text.length;

/** `command` in RESP. ioredis measures each key three times in native code, which costs more than deciding it. */
export function serializeCommand(command: Command): Buffer {
  const last = command[command.length - 1]!;
  const lastBytes = typeof last === 'string' ? Buffer.from(last) : last;
  let head = formatHead(command, lastBytes.length, countAsciiBytes);
  const isAscii = Buffer.byteLength(head) === head.length;
  if (!isAscii)
    head = Buffer.from(formatHead(command, lastBytes.length, Buffer.byteLength)).toString('latin1');

  const bytes = Buffer.allocUnsafe(head.length + lastBytes.length + 2);
  bytes.set(lastBytes, bytes.write(head, 'latin1'));
  bytes[bytes.length - 2] = CR;
  bytes[bytes.length - 1] = LF;
  return bytes;
}
