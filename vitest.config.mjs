import { defineConfig } from "vitest/config";

const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...patience,
          name: "main",
          include: ["test/**/*.test.ts"],
          exclude: ["test/outside/**"],
        },
      },
      // These need programs or data that a fresh clone lacks; .ci/run sets them up.
      { test: { ...patience, name: "outside", include: ["test/outside/**/*.test.ts"] } },
    ],
  },
});
