import "../../../../kit/web/client/base.css";
import { button, eachWidget, element } from "../../../../kit/web/client/dom.ts";
import "./shop.css";
import "./catalog.css";
import "./orders.css";

/** Returns what opens a sheet at full size. */
function lightbox(root: HTMLElement): (sheet: HTMLImageElement) => void {
  const holder = element("div");
  const close = button({}, "Close", () => dialog.close());
  const dialog = element("dialog", { class: "enlarged" }, holder, close);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  root.after(dialog);
  return ({ src, alt }) => {
    holder.replaceChildren(element("img", { src, alt }));
    dialog.showModal();
  };
}

/** Shows the sheet of the colour last chosen, by its swatch or in the list of options. */
function enhanceGallery(root: HTMLElement): void {
  const [sheets, swatches] = [root.querySelectorAll("img"), root.querySelectorAll("button")];
  const options = document.querySelector<HTMLSelectElement>("select[name=sku]");
  const enlarge = lightbox(root);
  const show = (colour: string | undefined): void => {
    for (const sheet of sheets) sheet.classList.toggle("on-show", sheet.dataset.colour === colour);
    for (const swatch of swatches) swatch.ariaPressed = String(swatch.value === colour);
  };
  const showChosen = (): void =>
    show(options?.value ? options.selectedOptions[0]?.text.split(",")[0] : swatches[0]?.value);
  /** A size that was already chosen stays, so that the picture is always of what would be bought. */
  const choose = (colour: string): void => {
    const label = options?.selectedOptions[0]?.text.replace(/^.*?,/, `${colour},`);
    const option = [...(options?.options ?? [])].find(({ text }) => text === label);
    if (option) option.selected = true;
    show(colour);
  };
  for (const swatch of swatches) swatch.addEventListener("click", () => choose(swatch.value));
  for (const sheet of sheets) sheet.addEventListener("click", () => enlarge(sheet));
  options?.addEventListener("change", showChosen);
  document.addEventListener("entries-restored", showChosen);
  showChosen();
}

/** A quantity that was typed but not sent would be lost, so the rest of the cart waits for it. */
function guardQuantities(onward: HTMLElement): void {
  const fields = [...document.querySelectorAll<HTMLInputElement>(".bill [name=quantity]")];
  const hint = element("p", { role: "status" }, "Press Update to keep the new quantity.");
  onward.before(hint);
  const guard = (): void => {
    const edited = fields.find(({ value, defaultValue }) => value !== defaultValue);
    for (const field of fields) field.form?.toggleAttribute("inert", !!edited && field !== edited);
    onward.inert = Boolean(edited);
    hint.hidden = !edited;
  };
  for (const type of ["input", "entries-restored"]) document.addEventListener(type, guard);
  guard();
}

eachWidget("gallery", enhanceGallery);
eachWidget("cart", guardQuantities);
