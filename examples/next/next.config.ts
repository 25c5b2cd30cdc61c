import type { NextConfig } from 'next';

// Building the example should not report to anyone.
process.env.NEXT_TELEMETRY_DISABLED = '1';

export default {} satisfies NextConfig;
