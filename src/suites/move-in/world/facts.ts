// The ids under which files and shops log what they have shown.
import type { Room, Use } from "./model.ts";

export type Paper =
  | "family-chat"
  | "discharge-instructions"
  | "shift-schedule"
  | "allergy-plan"
  | "vet-dog"
  | "vet-cat"
  | "needs-list"
  | "norms"
  | "job-sheet"
  | "therapist"
  | "second-thoughts"
  | "measured-plan"
  | "inventory"
  | "listing";

export const facts = {
  /** Shown by any paper that says what the family needs. */
  needs: "needs",
  /** Shown by the photos of the outside, and through the shared rooms' windows. */
  grounds: "grounds",
  pastOrder: "past-order",
  paper: (name: Paper): string => `paper:${name}`,
  floorPlan: (floor: Room["floor"]): string => `floor-plan:${floor}`,
  room: ({ id }: Room): string => `room:${id}`,
  oldHome: (use: Use): string => `old-home:${use}`,
  sheet: (sku: string): string => `sheet:${sku}`,
};
