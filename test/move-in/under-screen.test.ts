import { testUnderScreen } from "../support/under-screen.ts";

testUnderScreen((id) => id.startsWith("move-in/"));
