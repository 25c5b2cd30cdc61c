import { describeExample } from '@weir/testing/suites/adapter';

const server = describeExample(__dirname);

it("applies a route's own limit, and none to the health check", async () => {
  const statuses = (path: string, length: number) =>
    Promise.all(Array.from({ length }, async () => (await fetch(server().url + path)).status));
  expect((await statuses('/search', 3)).sort()).toEqual([200, 200, 429]);
  expect(await statuses('/health', 20)).toEqual(Array(20).fill(200));
});
