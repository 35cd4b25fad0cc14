import { defineConfig } from 'vitest/config';
import { alias } from './scripts/alias.js';

export default defineConfig({
  resolve: { alias },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000, isolate: false, maxWorkers: '100%' },
});
