import { testUnderScreen } from "../support/under-screen.ts";

// A held-out stay has the same pages and scripts as `any-stay`.
testUnderScreen((id) => id.startsWith("lodging/") && !id.startsWith("lodging/held-out-stay"));
