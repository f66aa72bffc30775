// A document's whole text, with its sources beside the matched rows.

const FOLD_OVER = 4000; // characters of unmatched text that are shown without a click
const FOLD_EDGE = 500;
const ROWS_PER_TURN = 150; // a book is drawn in turns, so that its first screen comes at once

/** On paper, a source has a letter and no name. */
function sourceName({ letter, name, path, peer }) {
  return [
    make("span.letter", letter),
    " ",
    make("span.screen", make("span.path", { title: path }, name), peer && make("span.muted", " (a submission)")),
    make("span.paper", peer ? "another submission" : "another text"),
  ];
}

class Comparison {
  /** Each source has its EmbeddedText as `text`. `unfolded` has the offsets of folds that are open. */
  constructor({ key, text, layout, sources, unfolded = [] }) {
    Object.assign(this, { key, text, layout, sources, unfolded });
    this.exclusions = layout.exclusions.map(([start, end, reason]) => ({ start, end, reason }));
    this.element = make("div.comparison");
    this.sections = [];
    this.pending = this.drawing();
  }

  drawTurn() {
    for (let rows = 0; rows < ROWS_PER_TURN; rows++) if (this.pending.next().done) return;
    this.timer = setTimeout(() => this.drawTurn());
  }

  /** Draws at once until there are more than this many passages, or all of the document. */
  drawUpTo(passages = Infinity) {
    while (this.sections.length <= passages && !this.pending.next().done);
  }

  stop() {
    clearTimeout(this.timer);
  }

  toolbar() {
    const { passages } = this.layout;
    if (!passages.length) return "";
    const share = (offset) => `${(100 * offset) / this.text.length}%`;
    const bars = passages.map(({ level, span: [start, end] }, index) => {
      const bar = make(`span.${level}`, { title: `Passage ${index + 1}`, onclick: () => this.goTo(index) });
      Object.assign(bar.style, { left: share(start), width: share(end - start) });
      return bar;
    });
    const step = (label, key, by) => keyed(button(label, () => this.step(by)), key);
    return make(
      "div.toolbar",
      make("div.map", make("div.strip", { ariaHidden: "true" }, bars), step("Previous passage", "k", -1), step("Next passage", "j", 1)),
      fromTemplate("key-to-marks"),
    );
  }

  /** From the passage last gone to while its heading is in sight, and else from where the reader is. */
  step(by) {
    const line = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    const tops = this.sections.map((section) => section.getBoundingClientRect().top);
    const isInSight = tops[this.current] >= 0 && tops[this.current] < innerHeight;
    const passed = tops.filter((top) => top < line + by).length;
    const next = isInSight ? this.current + by : passed - (by < 0);
    if (next >= 0 && next < this.layout.passages.length) this.goTo(next);
  }

  goTo(index) {
    this.drawUpTo(index + 1);
    this.current = index;
    this.sections[index].focus({ preventScroll: true });
    this.sections[index].scrollIntoView();
  }

  /** Draws the whole text in its order, pausing after each row. */
  *drawing() {
    for (const [index, passage] of this.layout.passages.entries()) {
      const section = make(`section.passage.${passage.level}`, { tabIndex: -1 }, this.heading(passage, index));
      this.element.append(...this.unmatched(passage.rows[0].before), section);
      this.sections.push(section);
      for (const [at, row] of passage.rows.entries()) {
        section.append(...this.unmatched(at ? row.before : []), this.row(row, passage));
        yield;
      }
    }
    this.element.append(...this.unmatched(this.layout.after));
    this.element.dataset.drawn = "";
  }

  heading(passage, index) {
    const source = this.sources[passage.source];
    return make(
      "div.sides.heading",
      make("h2", `Passage ${index + 1} `, badge(passage.level), " ", make("span.muted", passage.facts)),
      make(
        "div",
        make("span", sourceName(source), passage.sourcePlace && [" ", make("span.muted.place", `· ${passage.sourcePlace}`)]),
        make(
          "span.controls",
          button("In context", () => this.showContext(passage)),
          page.beside.passage({ document: this.key, source: source.key, span: passage.span }),
        ),
      ),
    );
  }

  unmatched(gap) {
    return gap.map(([start, end, dir]) => make("div.sides.unmatched", make("div.prose.ours", { dir }, this.folded(start, end))));
  }

  /** The middle of a long stretch is hidden on the screen only, so it prints. */
  folded(start, end) {
    const paint = (from, to) => painted(this.text, [from, to], this.exclusions, excluded);
    if (end - start <= FOLD_OVER || this.unfolded.includes(start)) return paint(start, end);
    const spaceAfter = (at) => at + Math.max(this.text.slice(at, at + 40).search(/\s/), 0);
    const [from, to] = [spaceAfter(start + FOLD_EDGE), spaceAfter(end - FOLD_EDGE)];
    const unfold = () => {
      const cell = ends.parentElement;
      this.unfolded.push(start);
      ends.remove();
      whole.classList.remove("paper");
      cell.tabIndex = -1;
      cell.focus({ preventScroll: true });
    };
    const fold = make("span.fold", `${count(to - from, "character")} without a match are folded away `, button("Show", unfold));
    const ends = make("span.screen", paint(start, from), fold, paint(to, end));
    const whole = make("span.paper", paint(start, end));
    return [ends, whole];
  }

  row(row, passage) {
    const source = this.sources[passage.source];
    let numbered = 0;
    const links = row.links.map(([change, start, end, sourceStart, sourceEnd], id) => {
      const link = { id, change, number: change === "kept" ? null : ++numbered };
      return { ours: { ...link, start, end }, theirs: { ...link, start: sourceStart, end: sourceEnd } };
    });
    const cell = (side, dir, lang, text, span, ranges) =>
      make(`div.prose.${side}`, { dir, lang: lang ?? "" }, painted(text, span, [...ranges, ...links.map((link) => link[side])], marked));
    const withheld = row.withheld.map(([start, end]) => ({ start, end, withheld: true }));
    const ours = cell("ours", row.directions[0], passage.language, this.text, row.span, this.exclusions);
    const theirs = cell("theirs", row.directions[1], passage.sourceLanguage, source.text, row.sourceSpan, withheld);
    theirs.dataset.letter = source.letter;
    theirs.classList.toggle("screen", Boolean(row.unshown));
    const details = make("details", make("summary", row.caption, make("span.screen", " · scores")));
    details.addEventListener("toggle", () => details.append(explanation(row, links, this.text, source.text)), { once: true });
    return make("div.sides.row", ours, theirs, row.unshown && make("div.paper.muted", row.unshown), details);
  }

  showContext(passage) {
    const source = this.sources[passage.source];
    const { text } = source;
    const ranges = passage.rows.map(({ sourceSpan: [start, end] }) => ({ start, end }));
    const first = Math.min(...ranges.map((range) => range.start));
    const last = Math.max(...ranges.map((range) => range.end));
    const piece = text.pieceAt(first);
    const span = [Math.max(piece.start, first - FOLD_OVER), Math.min(piece.end, last + FOLD_OVER)];
    const parts = painted(text, span, ranges, (part) => make("span.mark.matched", part));
    const properties = { dir: passage.rows[0].directions[1], tabIndex: 0 };
    const cell = make(`div.prose.${passage.level}`, properties, span[0] > 0 && "… ", parts, span[1] < text.length && " …");
    const dialog = byId("context");
    const title = make("h2", { id: "context-title" }, sourceName(source));
    dialog.replaceChildren(make("header", title, button("Close", () => dialog.close())), cell);
    dialog.showModal();
    cell.querySelector(".mark").scrollIntoView({ block: "center" });
  }
}
