/** An Agent Skills folder, for agents that work from a shell. */
export interface Skill {
  /** The folder's name: lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Every variant needs a required skill, only some need an optional one, and none a distractor. */
  readonly role: "required" | "optional" | "distractor";
  /** Text by path within the folder, SKILL.md included. It is the same on every seed. */
  readonly files: Readonly<Record<string, string>>;
}

/** Where a skill's script finds its attempt's agent URL. It makes tool calls there, like any agent. */
export const AGENT_URL_VARIABLE = "ERRANDRY_AGENT_URL";
