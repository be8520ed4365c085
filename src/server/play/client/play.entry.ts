import { hasDraft } from "../../../kit/documents/client/drafts.ts";
import { FILES_HOST } from "../../../kit/documents/kinds.ts";
import "../../../kit/web/client/base.css";
import { element } from "../../../kit/web/client/dom.ts";
import type { Review } from "../review.ts";
import "./fields.css";
import { kept } from "./kept.ts";
import "./marks.css";
import "./play.css";
import { keepTabs } from "./tabs.ts";

const part = <Part = HTMLElement>(selector: string): Part =>
  document.querySelector(selector) as Part;
const [form, sites] = [part<HTMLFormElement | null>("#answer"), part("#sites")];
const phone = matchMedia("(width < 800px)");

function unfold(isOpen: boolean): void {
  part("#fold").ariaExpanded = String(isOpen);
}

function typedIn(answer: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(answer)] as [string, string][]);
}

function showProblems(problems: Review["problems"]): void {
  for (const line of document.querySelectorAll<HTMLElement>("[data-problem]"))
    line.textContent = problems?.[line.dataset.problem ?? ""] ?? "";
  if (!problems) return;
  unfold(true);
  part<HTMLElement | null>(".field:has(.problem:not(:empty)) [name]")?.focus();
  part(".problem:not(:empty)").scrollIntoView({ block: "nearest" });
}

function askToFinish(lines: Review["lines"]): void {
  const filesRoot = new URL(`${sites.dataset.start}${FILES_HOST}/`, location.href).href;
  part("dialog dl").replaceChildren(
    ...lines.flatMap((line) => {
      const { label, text, isWarning } = hasDraft(filesRoot, line.label)
        ? { ...line, text: "Has changes that you have not saved", isWarning: true }
        : line;
      return [element("dt", {}, label), element("dd", { class: isWarning ? "warning" : "" }, text)];
    }),
  );
  part<HTMLDialogElement>("dialog").showModal();
}

async function review(answer: HTMLFormElement): Promise<void> {
  const response = await fetch("review", { method: "POST", body: typedIn(answer) });
  const { isOver, problems, lines }: Review = await response.json();
  if (isOver) return location.reload();
  showProblems(problems);
  if (!problems) askToFinish(lines);
}

if (form) {
  const typed = kept<string>("answer");
  for (const [name, value] of new URLSearchParams(typed.read()))
    part<HTMLInputElement>(`#answer [name="${CSS.escape(name)}"]`).value = value;
  form.addEventListener("input", () => typed.write(String(typedIn(form))));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    review(form).catch(() =>
      showProblems({ "": "There is no answer from errandry play. Is it still running?" }),
    );
  });
  part("#finish").addEventListener("click", () => form.submit());

  part("#fold").addEventListener("click", () => unfold(part("#fold").ariaExpanded !== "true"));
  // Only the dimmed area behind the sheet takes a click here: the frames keep their own.
  sites.addEventListener("click", () => unfold(!phone.matches));
  phone.addEventListener("change", () => unfold(!phone.matches));
  unfold(!phone.matches || !sites.dataset.host);
  if (sites.dataset.host) keepTabs(sites, sites.dataset.host, sites.dataset.place);
}
