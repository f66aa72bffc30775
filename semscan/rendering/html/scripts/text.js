// A text, and painting it with marks.

/** A text, of which only some pieces may be embedded. Offsets count code points. */
class EmbeddedText {
  constructor({ length, pieces }) {
    this.length = length;
    this.pieces = pieces.map(([start, text]) => {
      const units = /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
      return { start, end: start + units.length, units };
    });
  }

  pieceAt(offset) {
    return this.pieces.findLast((piece) => piece.start <= offset);
  }

  slice(start, end) {
    const piece = this.pieceAt(start);
    const part = piece.units.slice(start - piece.start, end - piece.start);
    return Array.isArray(part) ? part.join("") : part;
  }
}

/** Wrapped lines are joined, and paragraphs kept. */
function reflowed(text) {
  return text.replace(/\s+/g, (gap) => (/(\r\n|\r(?!\n)|\n)[^\r\n]*[\r\n]/.test(gap) ? "\n\n" : " "));
}

/** The text from `start` to `end`, cut wherever a range begins or ends. `wrap` draws those parts. */
function painted(text, [start, end], ranges, wrap) {
  const inside = ranges.filter((range) => range.start < end && range.end > start);
  const edges = inside.flatMap((range) => [range.start, range.end]).filter((at) => at > start && at < end);
  const cuts = [...new Set([start, ...edges, end])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const from = cuts[index];
    const over = inside.filter((range) => range.start <= from && range.end >= to);
    let part = reflowed(text.slice(from, to));
    if (from === start) part = part.trimStart();
    if (to === end) part = part.trimEnd();
    return over.length ? wrap(part, over, to) : part;
  });
}

function excluded(part, [{ reason }]) {
  if (!part) return "";
  const element = make("span.excluded", part);
  element.dataset.reason = `not counted: ${reason}`;
  return element;
}

/** Withheld words are on the screen but not on paper. A word that two sentences use has two links. */
function marked(part, over, end) {
  const [first, ...rest] = over;
  if (first.reason) return excluded(part, over);
  if (first.withheld) {
    const gap = first.end === end && make("span.paper.withheld", " … ");
    return [make("span.screen", rest.length ? marked(part, rest, end) : part), gap];
  }
  if (!part) return "";
  const element = make(`span.mark.${first.change}`, part);
  element.dataset.links = over.map((link) => link.id).join(" ");
  const numbers = over.filter((link) => link.number && link.end === end).map((link) => link.number);
  if (numbers.length) element.dataset.number = numbers.join(",");
  return element;
}
