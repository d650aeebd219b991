/** The oldest browsers that Carom runs in. The keys are those of esbuild and of MDN's data. */
export const OLDEST_BROWSERS = { safari: "16.4", chrome: "109", firefox: "115" } as const;
