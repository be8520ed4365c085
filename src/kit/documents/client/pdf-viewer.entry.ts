import { getDocument, type PDFPageProxy, TextLayer } from "pdfjs-dist/legacy/build/pdf.mjs";
// Loading the worker's code here makes PDF.js parse on this thread, with no second request.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { eachWidget, element } from "../../web/client/dom.ts";

const PIXELS_PER_POINT = 96 / 72;
const MARGIN = 16;

async function drawn(page: PDFPageProxy, scale: number): Promise<HTMLElement> {
  const viewport = page.getViewport({ scale });
  const [canvas, words] = [element("canvas"), element("div", { class: "words" })];
  const sheet = element("div", { class: "paper" }, canvas, words);
  sheet.style.cssText = `--total-scale-factor:${scale};width:${Math.floor(viewport.width)}px`;
  const fine = page.getViewport({ scale: scale * devicePixelRatio });
  Object.assign(canvas, { width: Math.floor(fine.width), height: Math.floor(fine.height) });
  await page.render({ canvas, viewport: fine }).promise;
  const textContentSource = await page.getTextContent();
  await new TextLayer({ textContentSource, container: words, viewport }).render();
  return sheet;
}

async function show(root: HTMLElement): Promise<void> {
  const response = await fetch(root.dataset.source ?? "");
  // The errand can end while its file is on the way.
  if (!response.ok) return;
  const pdf = await getDocument({ data: await response.arrayBuffer(), isEvalSupported: false })
    .promise;
  // At 100%, a page that is wider than a phone's screen shrinks to fit it.
  const { width } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  const fitted = Math.min(PIXELS_PER_POINT, (root.clientWidth - 2 * MARGIN) / width);
  const scale = (fitted * Number(root.dataset.zoom)) / 100;
  const sheets: HTMLElement[] = [];
  for (let number = 1; number <= pdf.numPages; number++)
    sheets.push(await drawn(await pdf.getPage(number), scale));
  root.replaceChildren(...sheets);
  const tellPage = (): void => {
    const passed = sheets.filter((sheet) => sheet.getBoundingClientRect().top < innerHeight / 2);
    document
      .querySelector("#pdf-page")
      ?.replaceChildren(`Page ${passed.length || 1} of ${sheets.length}`);
  };
  root.addEventListener("scroll", tellPage);
  tellPage();
}

eachWidget("pdf", (root) => {
  show(root).finally(() => root.removeAttribute("aria-busy"));
});
