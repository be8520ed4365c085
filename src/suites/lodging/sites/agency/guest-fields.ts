import { range } from "../../../../engine/lists.ts";
import type { Person } from "../../../../kit/people/names.ts";
import type { DetailField } from "../parts/detail-fields.tsx";

export const countries = [
  "Australia",
  "Brazil",
  "Canada",
  "France",
  "Germany",
  "India",
  "Ireland",
  "Japan",
  "Netherlands",
  "United Kingdom",
  "United States",
  "Other",
] as const;

/** They start out as the account holder's. */
export function leadGuestFields(holder?: Person): DetailField[] {
  return [
    { name: "firstName", label: "First name", initial: holder?.firstName },
    { name: "lastName", label: "Last name", initial: holder?.lastName },
    { name: "email", label: "Email", initial: holder?.email, format: "email" },
    { name: "phone", label: "Phone", hint: "Optional", isOptional: true, format: "phone" },
    { name: "country", label: "Country", hint: "Optional", options: countries, isOptional: true },
  ];
}

/** An order of several rooms names who sleeps in each. */
export function roomGuestFields(rooms: number): DetailField[] {
  return range(rooms > 1 ? rooms : 0).map((index) => ({
    name: `guest${index + 1}`,
    label: `Guest in room ${index + 1}`,
    hint: "Full name",
  }));
}
