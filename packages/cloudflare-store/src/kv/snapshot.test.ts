import { decodeSnapshot, encodeSnapshot } from './snapshot.js';

test('format 1 reads and writes as documented', () => {
  const hex = ['01', '4000000000000000', '3ff0000000000000', '4008000000000000', '3fe0000000000000', '0709'];
  const snapshot = { writtenAt: 2, resetAt: 1, expiresAt: 3, writer: 0.5, state: Uint8Array.of(7, 9) };
  expect(decodeSnapshot(Uint8Array.from(Buffer.from(hex.join(''), 'hex')).buffer)).toEqual(snapshot);
  expect(Buffer.from(encodeSnapshot(snapshot)).toString('hex')).toBe(hex.join(''));
});
