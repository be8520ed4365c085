import { messageOf } from "../engine/errors.ts";
import type { Outcome, Rubric } from "../engine/rubric.ts";
import { drawn } from "../interfaces/pictures.ts";
import type { Result } from "../records/format.ts";
import type { Recorder } from "../records/recorder.ts";

/** Draws and stores the rubric's pictures. One that will not draw never costs a grade. */
export async function exhibitsOf(
  rubric: Rubric<Outcome>,
  outcome: Outcome,
  recorder: Recorder,
): Promise<Pick<Result, "pictures">> {
  const pictures: Result["pictures"] = [];
  try {
    for (const { title, picture } of rubric.pictures?.(outcome) ?? []) {
      const { mimeType } = picture;
      const hash = recorder.savePicture(await drawn(picture), mimeType);
      pictures.push({ title, hash, mimeType });
    }
  } catch (error) {
    process.emitWarning(`A grade's picture could not be drawn: ${messageOf(error)}`);
  }
  return pictures.length > 0 ? { pictures } : {};
}
