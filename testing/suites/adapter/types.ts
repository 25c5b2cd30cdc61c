import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const TSC = join(__dirname, '../../../node_modules/.bin/tsc');
const FLAGS = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node'.split(' ');

/** Compiles a package's `test-support/usage.ts` against its built declarations, as a user's code would be. */
export function describeTypes(sourceDirectory: string): void {
  it('has types that accept right uses and reject wrong ones', () => {
    const file = join(sourceDirectory, 'test-support/usage.ts');
    const { status, stdout } = spawnSync(TSC, [...FLAGS, file], { encoding: 'utf8' });
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  }, 60_000);
}
