name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          # The scripts launch the pinned pnpm themselves.
          package-manager-cache: false
      - run: npm run build
      - name: Install the servers that the tests run
        # apt needs root. The tests do not.
        run: sudo "$(command -v node)" testing/dist/programs/provision.js
      - run: npm test
      - run: npm run test:git-install
