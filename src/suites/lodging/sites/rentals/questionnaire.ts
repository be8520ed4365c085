import type { Trip } from "../../world/model.ts";
import { MONTH_NIGHTS } from "../../world/pricing.ts";
import { nightCount } from "../../world/stay.ts";
import type { DetailField } from "../parts/detail-fields.tsx";

export const purposes = [
  "Work assignment",
  "Relocation",
  "Study",
  "Medical treatment",
  "Home repairs",
  "Long vacation",
] as const;

/** What hosts ask before they let a home for a month or more. */
export const questionnaire: readonly DetailField[] = [
  { name: "legalName", label: "Full legal name" },
  { name: "phone", label: "Mobile number", format: "phone" },
  { name: "purpose", label: "Reason for the stay", options: purposes },
  { name: "employer", label: "Employer" },
  { name: "occupation", label: "Occupation" },
  { name: "monthlyIncome", label: "Monthly income", hint: "A number", format: "amount" },
  { name: "smoker", label: "Do you smoke?", options: ["No", "Yes"] },
  { name: "vehicles", label: "Vehicles to park", options: ["0", "1", "2"] },
  { name: "emergencyName", label: "Emergency contact’s name" },
  { name: "emergencyPhone", label: "Emergency contact’s phone", format: "phone" },
];

export function needsApproval({ stay }: Trip): boolean {
  return nightCount(stay) >= MONTH_NIGHTS;
}
