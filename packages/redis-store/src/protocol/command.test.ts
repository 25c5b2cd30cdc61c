import { serializeCommand } from './command.js';

test.each([
  [['ping'], '*1\r\n$4\r\nping\r\n'],
  [['del', ''], '*2\r\n$3\r\ndel\r\n$0\r\n\r\n'],
  [['del', 'é', '€'], '*3\r\n$3\r\ndel\r\n$2\r\né\r\n$3\r\n€\r\n'],
  [['del', '😀\r\n$1', 'a'], '*3\r\n$3\r\ndel\r\n$8\r\n😀\r\n$1\r\n$1\r\na\r\n'],
])('%j has its lengths in bytes', (command, expected) => {
  expect(serializeCommand(command).toString()).toBe(expected);
});

test('a binary argument is unchanged', () => {
  const bytes = serializeCommand(['set', 'é', Buffer.from([0, 255, 13])]);
  expect(bytes.toString('latin1')).toBe('*3\r\n$3\r\nset\r\n$2\r\n\xc3\xa9\r\n$3\r\n\x00\xff\r\r\n');
});
