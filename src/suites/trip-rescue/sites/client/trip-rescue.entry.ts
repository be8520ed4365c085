import { formatPrice, type Money, times } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import "../../../../kit/web/client/base.css";
import { eachWidget } from "../../../../kit/web/client/dom.ts";
import "./trip-rescue.css";
import "./desk.css";
import "./flights.css";
import "./conversation.css";
import { enhanceConversation } from "./conversation.ts";
import { enhanceSeating } from "./seating.ts";

function keepTotal(output: HTMLElement): void {
  const [form, each]: [HTMLFormElement | null, Money] = [
    output.closest("form"),
    JSON.parse(output.dataset.each ?? ""),
  ];
  const addUp = (): void => {
    const tickets = form?.querySelectorAll(":checked").length ?? 0;
    output.textContent = `Total for ${count(tickets, "ticket")}: ${formatPrice(times(each, tickets))}`;
  };
  form?.addEventListener("input", addUp);
  document.addEventListener("entries-restored", addUp);
  addUp();
}

eachWidget("total", keepTotal);
eachWidget("seating", enhanceSeating);
const composer = document.querySelector<HTMLFormElement>(".composer");
if (composer) enhanceConversation(composer);
