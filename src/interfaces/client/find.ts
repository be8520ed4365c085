const MAX_MATCHES = 1_000;

/** The text that a person could read on the page, in order. */
function textsOnShow(): Text[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (parent?.checkVisibility({ visibilityProperty: true }) && !parent.closest(".unseen"))
      texts.push(walker.currentNode as Text);
  }
  return texts;
}

/** Without case, accents or curly quotes. The length stays, so offsets hold. */
function plain(text: string): string {
  return text
    .replace(/[À-ž]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

function rangesOf(wanted: string): Range[] {
  if (!wanted.trim()) return [];
  const literal = plain(wanted).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(literal.replace(/\s+/g, "\\s+"), "gi");
  const texts = textsOnShow();
  let length = 0;
  const starts = texts.map((text) => {
    length += text.length;
    return length - text.length;
  });
  const point = (offset: number, within: number): [Node, number] => {
    const index = starts.findLastIndex((start) => start <= within);
    return [texts[index] as Text, offset - (starts[index] ?? 0)];
  };
  const matches = [...plain(texts.map(({ data }) => data).join("")).matchAll(pattern)];
  return matches.slice(0, MAX_MATCHES).map(({ index, 0: { length } }) => {
    const range = new Range();
    range.setStart(...point(index, index));
    range.setEnd(...point(index + length, index + length - 1));
    return range;
  });
}

/** Marks every match, and scrolls to one. `turn` counts round in either direction. */
export function showMatch(wanted: string, turn: number): string {
  const ranges = rangesOf(wanted);
  const current = ranges.at(turn % ranges.length);
  CSS.highlights.set("found", new Highlight(...ranges));
  CSS.highlights.set("current", new Highlight(...(current ? [current] : [])));
  if (!current) return wanted ? "0/0" : "";
  current.startContainer.parentElement?.scrollIntoView({ block: "center", inline: "nearest" });
  // The middle of a long passage may still be far from the match.
  const { top } = current.getBoundingClientRect();
  if (top < innerHeight / 5 || top > innerHeight - 40) scrollBy(0, top - innerHeight / 2);
  return `${ranges.indexOf(current) + 1}/${ranges.length}`;
}
