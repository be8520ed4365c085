import type { Need } from "../constraints/needs.ts";
import type { Objective } from "../constraints/problem.ts";
import type { Checkout } from "../sites/booking-site.ts";
import type { Trip } from "../world/model.ts";

/** All that the explorer is told. It is what the client asks for, and holds nothing of the market. */
export interface Brief {
  readonly host: string;
  readonly city: string;
  /** The landmark that distances are from. */
  readonly near?: string;
  readonly trip: Trip;
  readonly needs: readonly Need[];
  /** Whether the client has more needs, which only their messages to earlier hosts tell. */
  readonly hasHabits: boolean;
  /** The keys of the filters that go with the needs. */
  readonly filters: readonly string[];
  readonly by: Objective["by"];
  /** The client's files, and what the checkout takes from them or from the request. */
  readonly papers: readonly string[];
  readonly checkout: Checkout;
}
