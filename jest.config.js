export default {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['/dist/', '/\\.next/', '/\\.servers/'],
  testTimeout: 30_000,
  // Jest leaves one core free by default, which on two cores runs one file at a time.
  maxWorkers: '100%',
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'esnext',
          parser: { syntax: 'typescript', decorators: true },
          transform: { decoratorVersion: '2022-03', useDefineForClassFields: false },
        },
      },
    ],
  },
  // Tests run against the source. Only the processes that they spawn load dist/.
  moduleNameMapper: {
    '^@weir/testing/suites/(.+)$': '<rootDir>/testing/suites/$1.ts',
    '^@weir/testing$': '<rootDir>/testing/src/index.ts',
    '^@weir/([a-z-]+)$': '<rootDir>/packages/$1/src/index.ts',
    '^@weir/([a-z-]+)/(.+)$': '<rootDir>/packages/$1/src/$2.ts',
    '^(\\.{1,2}/.+)\\.js$': ['$1', '$1.js'],
  },
};
