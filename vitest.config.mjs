import { defineConfig } from "vitest/config";

const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...patience,
          name: "main",
          include: ["test/**/*.test.{ts,tsx}"],
          exclude: ["test/outside/**"],
        },
      },
      // These need programs or data that a fresh clone lacks; .ci/run sets them up.
      { test: { ...patience, name: "outside", include: ["test/outside/**/*.test.ts"] } },
    ],
  },
});
