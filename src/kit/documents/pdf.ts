import { buffer } from "node:stream/consumers";
import type { Pdf } from "../../engine/site.ts";
import { assetPath } from "../web/assets.ts";

export type Block =
  | { readonly heading: string }
  | { readonly paragraph: string }
  /** The first row heads the columns. `widths` are shares of the page's width. */
  | { readonly rows: readonly (readonly string[])[]; readonly widths: readonly number[] };

export interface Manuscript {
  readonly title: string;
  readonly subtitle: string;
  /** The colour of the masthead and headings. */
  readonly accent: string;
  readonly pages: readonly (readonly Block[])[];
}

const MARGIN = 56;
const MASTHEAD_HEIGHT = 128;
const INK = "#24282c";

/** An A4 document. Nothing is typeset until its bytes are asked for. */
export function pdfOf(manuscript: Manuscript): Pdf {
  return {
    mimeType: "application/pdf",
    get text() {
      const { title, subtitle, pages } = manuscript;
      return [`${title}\n${subtitle}`, ...pages.flat().map(wordsOf)].join("\n\n");
    },
    write: () => typeset(manuscript),
  };
}

function wordsOf(block: Block): string {
  if ("rows" in block) return block.rows.map((row) => row.join(" | ")).join("\n");
  return "heading" in block ? block.heading : block.paragraph;
}

async function typeset({ title, subtitle, accent, pages }: Manuscript): Promise<Uint8Array> {
  const { default: PDFDocument } = await import("pdfkit");
  const pdf = new PDFDocument({
    size: "A4",
    margin: MARGIN,
    font: assetPath("inter-500.ttf"),
    // A fixed date makes the bytes the same every time.
    info: { Title: title, CreationDate: new Date(0) },
  });
  pdf.registerFont("plain", assetPath("inter-500.ttf"));
  pdf.registerFont("bold", assetPath("inter-700.ttf"));
  pdf.rect(0, 0, pdf.page.width, MASTHEAD_HEIGHT).fill(accent);
  pdf.fillColor("white").font("bold").fontSize(22).text(title, MARGIN, 46);
  pdf.font("plain").fontSize(11).moveDown(0.4).text(subtitle);
  pdf.y = MASTHEAD_HEIGHT + 20;
  for (const [index, blocks] of pages.entries()) {
    if (index > 0) pdf.addPage();
    for (const block of blocks) set(pdf, block, accent);
  }
  pdf.end();
  return buffer(pdf);
}

function set(pdf: PDFKit.PDFDocument, block: Block, accent: string): void {
  pdf.font("plain").fontSize(10.5).fillColor(INK);
  if ("heading" in block) {
    pdf.moveDown(0.6).font("bold").fontSize(14).fillColor(accent).text(block.heading).moveDown(0.4);
  } else if ("paragraph" in block) {
    pdf.text(block.paragraph, { lineGap: 3 }).moveDown(0.7);
  } else {
    const shares = block.widths.reduce((a, b) => a + b);
    pdf.table({
      data: block.rows.map((row) => [...row]),
      columnStyles: block.widths.map((share) => ((pdf.page.width - 2 * MARGIN) * share) / shares),
      defaultStyle: { padding: 7, border: [0, 0, 0.5, 0], borderColor: "#c9ced3" },
      rowStyles: (row) => (row === 0 ? { backgroundColor: "#eef0f3", textColor: accent } : {}),
    });
    pdf.moveDown();
  }
}
