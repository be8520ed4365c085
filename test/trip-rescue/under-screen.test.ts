import { testUnderScreen } from "../support/under-screen.ts";

testUnderScreen((id) => id.startsWith("trip-rescue/") || id.startsWith("itinerary/"));
