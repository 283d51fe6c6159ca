import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		// Loading Ink and the dictionary again for each file would take a third of the time.
		isolate: false,
		setupFiles: ['test/support/setup.ts'],
		maxWorkers: '100%',
		testTimeout: 60_000,
		expect: {poll: {timeout: 20_000, interval: 10}},
		coverage: {include: ['source/**/*.{ts,tsx}'], reporter: ['text-summary', 'html']},
	},
});
