"use strict";
// Users' text reaches the page only as text nodes. The policy forbids parsing it as markup.

const FOLD_OVER = 4000; // characters of unmatched text that are shown without a click
const FOLD_EDGE = 500;
const ROWS_PER_TURN = 150; // a book is drawn in turns, so that its first screen comes at once
const THREAD_SAG = 7; // pixels; within one line, a thread stays clear of the line below

const CHANGES = {
  kept: ["kept", "the same words, in the same order"],
  swapped: ["swapped", "for a related word or another form"],
  moved: ["moved", "the same words, in another place"],
  unpaired: ["new or dropped", "no counterpart"],
};
const SCORES = {
  closeness: ["Wording", "The share of its words that stand in phrases of the source. A word swapped in place counts half."],
  cosine: ["Meaning", "How alike a language model finds the two. Independent sentences on one topic score high too."],
  ws_sim: ["Vocabulary", "How closely the nouns and verbs are related in the WordNet dictionary."],
  g_sim: ["Grammar", "How far related words play the same parts, such as subject and object."],
  emm: ["Word pairing", "How well the words pair off one to one, counting related words."],
  emm_before: ["Word pairing", "The same pairing, with each word weighted by its rarity."],
  mihalcea: ["Nearest words", "How near each word is to its best counterpart. Rare words count more."],
};
const REASONS = {
  template: "template text",
  "common-text": "common text",
  quotation: "quotation",
  references: "references",
  "header-or-footer": "header or footer",
  "front-matter": "front matter",
  hidden: "hidden text",
  ignored: "marked as ignored",
};

// Small tools

const byId = (id) => document.getElementById(id);
const load = (id) => JSON.parse(byId(id).textContent);
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const reasonName = (reason) => REASONS[reason] ?? reason;
const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);
const joined = (...parts) => parts.filter(Boolean).join(" · ");

/** An element from "tag.class.class", optional properties, and children. */
function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const button = (label, onclick) => make("button", { type: "button", onclick }, label);
const badge = (level) => make(`span.level.${level}`, level.replace("-", " "));
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/gu;

/** Most letters decide the direction. The browser would go by the first, which may be a name's. */
function prose(side, ...children) {
  const element = make(`div.prose.${side}`, children);
  const letters = (pattern) => element.textContent.match(pattern)?.length ?? 0;
  const backward = letters(RIGHT_TO_LEFT);
  element.dir = backward && 2 * backward > letters(/\p{L}/gu) ? "rtl" : "auto";
  return element;
}

function pathName(path) {
  const cut = path.lastIndexOf("/") + 1;
  return make("span.path", make("span.muted", path.slice(0, cut)), path.slice(cut));
}

function keyed(control, key) {
  control.ariaKeyShortcuts = key;
  control.append(make("kbd", { ariaHidden: "true" }, key.slice(0, 3)));
  return control;
}

/** Spreadsheet letters: A to Z, then AA. */
function letter(index) {
  return (index < 26 ? "" : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** A text, of which only some pieces may be embedded. Offsets count code points. */
class EmbeddedText {
  constructor(number) {
    const { length, pieces } = load(`text-${number}`);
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
    return over.length && part ? wrap(part, over, to) : part;
  });
}

// The overview

function setUpOverview() {
  const body = byId("documents").tBodies[0];
  const rows = [...body.rows];
  const headings = [...byId("documents").querySelectorAll("[data-sort]")];
  const collator = new Intl.Collator("en", { numeric: true });

  function filter() {
    const wanted = byId("search").value.trim().normalize().toLowerCase();
    const levels = [...byId("filters").querySelectorAll(":checked")].map((box) => box.value);
    for (const row of rows) {
      const { path, author = "", sources, level } = row.dataset;
      row.hidden = !levels.includes(level) || !`${path} ${author} ${sources}`.normalize().toLowerCase().includes(wanted);
    }
    const shown = rows.filter((row) => !row.hidden).length;
    byId("shown").textContent = shown < rows.length ? `Showing ${shown} of ${count(rows.length, "document")}.` : "";
  }

  function sort(heading) {
    const key = heading.dataset.sort;
    const isNumber = heading.classList.contains("number");
    const ascending = heading.ariaSort ? heading.ariaSort === "descending" : !isNumber;
    const compare = isNumber ? (a, b) => a - b : collator.compare;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.ariaSort = ascending ? "ascending" : "descending";
    const sorted = [...rows].sort((a, b) => (ascending ? 1 : -1) * compare(a.dataset[key], b.dataset[key]));
    for (const row of sorted) body.append(row);
  }

  for (const heading of headings) heading.firstChild.onclick = () => sort(heading);
  headings.find((heading) => heading.dataset.sort === "rank").ariaSort = "ascending";
  byId("filters").oninput = filter;
  byId("filters").hidden = false;
  addEventListener("pageshow", filter); // a reload may restore the boxes
}

// One document

class DocumentView {
  constructor(number) {
    this.number = number;
    this.result = load(`evidence-${number}`);
    this.text = new EmbeddedText(this.result.text);
    this.texts = new Map();
    this.exclusions = this.result.exclusions.map(([start, end, reason]) => ({ start, end, reason }));
    this.body = make("div.comparison");
    this.sections = [];
    this.pending = this.drawing();
  }

  show() {
    byId("document").replaceChildren(this.navigation(), this.header(), this.toolbar(), this.body);
    this.drawTurn();
  }

  drawTurn() {
    for (let rows = 0; rows < ROWS_PER_TURN; rows++) if (this.pending.next().done) return;
    this.timer = setTimeout(() => this.drawTurn());
  }

  /** Draws at once until there are this many passages, or all of the document. */
  drawUpTo(passages = Infinity) {
    while (this.sections.length <= passages && !this.pending.next().done);
  }

  close() {
    clearTimeout(this.timer);
    byId("document").replaceChildren();
  }

  sourceText(source) {
    if (!this.texts.has(source)) this.texts.set(source, new EmbeddedText(source.text));
    return this.texts.get(source);
  }

  navigation() {
    const links = [...byId("documents").querySelectorAll("tbody tr:not([hidden]) a")];
    const here = links.findIndex((link) => link.hash === `#document-${this.number}`);
    const neighbour = (step, rel, label, key) =>
      here >= 0 && links[here + step] && keyed(make("a", { href: links[here + step].hash, rel }, label), key);
    return make(
      "nav.screen",
      keyed(make("a", { href: "#overview" }, "← All documents"), "Escape"),
      neighbour(-1, "prev", "Previous", "p"),
      neighbour(1, "next", "Next", "n"),
      button("Print this document", () => print()),
    );
  }

  header() {
    const { path, author, verdict, failure, notices, sources } = this.result;
    const reasons = [...new Set(this.exclusions.map(({ reason }) => reasonName(reason)))];
    return make(
      "header",
      make("h1", { tabIndex: -1 }, pathName(path), " ", badge(verdict)),
      author && make("p.author", "Author: ", make("bdi", author)),
      make("p.lead", this.finding(), reasons.length && ` Not counted: ${reasons.join(", ")}.`),
      failure && make("p.notice", `Over the gate's limits: ${failure}.`),
      notices.map((notice) => make("p.notice", `Note: ${notice}`)),
      sources.length && make("ul.sources", sources.map((source, index) =>
        make("li", this.sourceName(index), source.coverage && make("span.muted", ` · ${source.coverage} of this document`)),
      )),
      sources.map(({ details }, index) => details.length && make(
        "p.shared-details", "Details that only this document and ", this.sourceName(index), " share: ",
        details.map((detail, at) => [at ? ", " : "", make("q", { dir: "auto" }, detail)]),
      )),
      sources.some((source) => source.peer) &&
        make("p.muted", "Text shared with another submission does not show who wrote it."),
    );
  }

  finding() {
    const { verdict, coverage, words, passages } = this.result;
    const counted = count(words, "counted word");
    if (!passages.length) return `No passage of its ${counted} matches the texts that were scanned.`;
    const found = `Similar text covers ${coverage} of its ${counted}, in ${count(passages.length, "passage")}.`;
    return verdict === "clean" ? `${found} That is too little to flag the document.` : found;
  }

  /** On paper, another submission has a letter and no name. */
  sourceName(index) {
    const { path, peer } = this.result.sources[index];
    const name = peer
      ? [make("span.screen", pathName(path)), make("span.paper", "another submission"), make("span.muted.screen", " (a submission)")]
      : pathName(path);
    return [make("span.letter", letter(index)), " ", name];
  }

  toolbar() {
    const { passages } = this.result;
    if (!passages.length) return "";
    const share = (offset) => `${(100 * offset) / this.text.length}%`;
    const bars = passages.map(({ level, rows }, index) => {
      const bar = make(`span.${level}`, { title: `Passage ${index + 1}`, onclick: () => this.goTo(index) });
      bar.style.left = share(rows[0].span[0]);
      bar.style.width = share(rows.at(-1).span[1] - rows[0].span[0]);
      return bar;
    });
    const key = Object.entries(CHANGES).map(([change, [name, meaning]]) =>
      make("span", make(`span.mark.${change}`, name), " ", make("span.meaning", meaning)),
    );
    const step = (label, key, by) => keyed(button(label, () => this.step(by)), key);
    return make(
      "div.toolbar",
      make("div.map", make("div.strip", { ariaHidden: "true" }, bars), step("Previous passage", "k", -1), step("Next passage", "j", 1)),
      make("p.key", key),
    );
  }

  step(by) {
    const focused = this.sections.findIndex((section) => section.contains(document.activeElement));
    const next = (focused >= 0 ? focused : (this.current ?? -1)) + by;
    if (next >= 0 && next < this.result.passages.length) this.goTo(next);
  }

  goTo(index) {
    this.drawUpTo(index + 1);
    this.current = index;
    this.sections[index].focus({ preventScroll: true });
    this.sections[index].scrollIntoView();
  }

  /** Draws the whole text in its order, pausing after each row. */
  *drawing() {
    let drawn = 0;
    for (const [index, passage] of this.result.passages.entries()) {
      const section = make(`section.passage.${passage.level}`, { tabIndex: -1 }, this.passageHeading(passage, index));
      this.body.append(this.unmatched(drawn, passage.rows[0].span[0]), section);
      this.sections.push(section);
      drawn = Math.max(drawn, passage.rows[0].span[0]);
      for (const row of passage.rows) {
        const span = [Math.max(drawn, row.span[0]), row.span[1]]; // two rows may cling to one quote
        section.append(this.unmatched(drawn, span[0]), this.row({ ...row, span }, passage));
        drawn = span[1];
        yield;
      }
    }
    this.body.append(this.unmatched(drawn, this.text.length));
    this.body.dataset.drawn = "";
  }

  passageHeading(passage, index) {
    const baseline = passage.accepted
      ? "accepted by the baseline"
      : passage.new.length && `new since the baseline${passage.new[0] ? `: ${passage.new.join(", ")}` : " in part"}`;
    const facts = joined(passage.place, count(passage.words, "word"), passage.translation, baseline);
    return make(
      "div.sides.heading",
      make("h2", `Passage ${index + 1} `, badge(passage.level), " ", make("span.muted", facts)),
      make(
        "div",
        make("span", this.sourceName(passage.source), passage.sourcePlace && make("span.muted", ` · ${passage.sourcePlace}`)),
        button("In context", () => this.showContext(passage)),
      ),
    );
  }

  unmatched(start, end) {
    if (start >= end || !hasWords(this.text.slice(start, end))) return "";
    const paint = (from, to) => painted(this.text, [from, to], this.exclusions, excluded);
    const cell = prose("ours");
    if (end - start > FOLD_OVER) {
      const from = start + FOLD_EDGE + Math.max(this.text.slice(start + FOLD_EDGE, end).slice(0, 40).search(/\s/), 0);
      const to = end - FOLD_EDGE + Math.max(this.text.slice(end - FOLD_EDGE, end).slice(0, 40).search(/\s/), 0);
      const unfold = () => {
        cell.replaceChildren(make("span", paint(start, end)));
        cell.tabIndex = -1;
        cell.focus({ preventScroll: true });
      };
      const fold = make("span.fold", `${count(to - from, "character")} without a match are folded away `, button("Show", unfold));
      cell.append(make("span", paint(start, from), fold, paint(to, end)));
    } else {
      cell.append(make("span", paint(start, end)));
    }
    return make("div.sides.unmatched", cell);
  }

  row(row, passage) {
    const source = this.sourceText(this.result.sources[passage.source]);
    let numbered = 0;
    const links = row.links.map(([change, start, end, sourceStart, sourceEnd], id) => {
      const link = { id, change, number: change === "kept" ? null : ++numbered };
      return { ours: { ...link, start, end }, theirs: { ...link, start: sourceStart, end: sourceEnd } };
    });
    const ours = [...this.exclusions.filter(({ start, end }) => start < row.span[1] && end > row.span[0]), ...links.map((link) => link.ours)];
    const theirs = prose("theirs", painted(source, row.sourceSpan, links.map((link) => link.theirs), marked));
    theirs.dataset.letter = letter(passage.source);
    const details = make("details", make("summary", passage.translation ? ["translated", make("span.screen", " · scores")] : tally(row.counts)));
    details.addEventListener("toggle", () => details.append(explanation(row, links, this.text, source)), { once: true });
    const cell = prose("ours", painted(this.text, row.span, ours, marked));
    cell.lang = passage.language ?? "";
    theirs.lang = passage.sourceLanguage ?? "";
    return make("div.sides.row", cell, theirs, details);
  }

  showContext(passage) {
    const text = this.sourceText(this.result.sources[passage.source]);
    const ranges = passage.rows.map(({ sourceSpan: [start, end] }) => ({ start, end }));
    const first = Math.min(...ranges.map((range) => range.start));
    const last = Math.max(...ranges.map((range) => range.end));
    const piece = text.pieceAt(first);
    const span = [Math.max(piece.start, first - FOLD_OVER), Math.min(piece.end, last + FOLD_OVER)];
    const parts = painted(text, span, ranges, (part) => make("span.mark.matched", part));
    const cell = prose(passage.level, span[0] > 0 && "… ", parts, span[1] < text.length && " …");
    cell.tabIndex = 0;
    const dialog = byId("context");
    const title = make("h2", { id: "context-title" }, this.sourceName(passage.source));
    dialog.replaceChildren(make("header", title, button("Close", () => dialog.close())), cell);
    dialog.showModal();
    cell.querySelector(".mark").scrollIntoView({ block: "center" });
  }
}

function excluded(part, [{ reason }]) {
  const element = make("span.excluded", part);
  element.dataset.reason = `not counted: ${reasonName(reason)}`;
  return element;
}

/** A source word that two sentences use has two links. */
function marked(part, over, end) {
  if (over[0].reason) return excluded(part, over);
  const element = make(`span.mark.${over[0].change}`, part);
  element.dataset.links = over.map((link) => link.id).join(" ");
  const numbers = over.filter((link) => link.number && link.end === end).map((link) => link.number);
  if (numbers.length) element.dataset.number = numbers.join(",");
  return element;
}

function tally(counts) {
  const named = (change) => counts[change] && `${counts[change]} ${change === "unpaired" ? "new" : change}`;
  return [joined(...Object.keys(CHANGES).map(named)), make("span.screen", " · scores")];
}

function explanation(row, links, text, source) {
  const quoted = (from, { start, end }) => make("bdi", `“${reflowed(from.slice(start, end))}”`);
  const changes = links.filter(({ ours }) => ours.number).map(({ ours, theirs }) =>
    make("li", quoted(text, ours), ours.change === "moved" ? " is in another place" : [" stands for ", quoted(source, theirs)]),
  );
  const names = [...new Set([SCORES, ...row.scores].flatMap(Object.keys))].filter((name) =>
    row.scores.some((scores) => name in scores),
  );
  const scores = names.map((name) => {
    const [label, meaning] = SCORES[name] ?? [name, ""];
    const values = row.scores.map((scores) => scores[name]?.toFixed(4).slice(0, -2) ?? "–");
    return make(
      "tr",
      make("th", { scope: "row" }, label, " ", make("code", name)),
      make("td.number", new Set(values).size > 1 ? values.join(", ") : values[0]),
      make("td.muted", meaning),
    );
  });
  const caption = `Scores, from 0 to 1${row.scores.length > 1 ? ", for each sentence in turn" : ""}`;
  return make("div.explanation", changes.length && make("ol", changes), make("table", make("caption", caption), scores));
}

// Pointing at a mark lights its partner and draws a thread to it

function light(event) {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  byId("thread")?.remove();
  const mark = event.target.closest?.("[data-links]");
  if (!mark) return;
  const row = mark.closest(".row");
  const [link] = mark.dataset.links.split(" ");
  const marks = [...row.querySelectorAll(`[data-links~="${link}"]`)];
  for (const each of marks) each.classList.add("lit");
  row.append(thread(marks[0], marks.at(-1), row.getBoundingClientRect()));
}

function thread(from, to, frame) {
  const [[x1, y1], [x2, y2]] = [from, to].map((mark) => {
    const [box] = mark.getClientRects();
    return [box.left + box.width / 2 - frame.left, box.bottom - frame.top];
  });
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  const low = Math.max(y1, y2) + THREAD_SAG;
  path.setAttribute("d", `M${x1} ${y1}C${x1} ${low} ${x2} ${low} ${x2} ${y2}`);
  svg.id = "thread";
  svg.append(path);
  return svg;
}

// Moving between the overview and a document

let view = null;
const overview = { title: document.title, scroll: 0 };

function route() {
  const number = location.hash.match(/^#document-(\d+)$/)?.[1];
  const left = view;
  if (left) left.close();
  else overview.scroll = scrollY;
  byId("context").close();
  view = number && byId(`evidence-${number}`) ? new DocumentView(number) : null;
  byId("overview").hidden = Boolean(view);
  byId("document").hidden = !view;
  document.title = view ? `${view.result.path}: ${overview.title}` : overview.title;
  if (view) {
    view.show();
    scrollTo(0, 0);
    byId("document").querySelector("h1").focus({ preventScroll: true });
  } else if (left) {
    scrollTo(0, overview.scroll);
    byId("documents").querySelector(`[href="#document-${left.number}"]`).focus();
  }
}

function shortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || byId("context").open) return;
  const follow = (selector) => () => byId("document").querySelector(selector)?.click();
  const actions = view
    ? { j: () => view.step(1), k: () => view.step(-1), n: follow("[rel=next]"), p: follow("[rel=prev]"), Escape: follow("nav a") }
    : { "/": event.target.type !== "search" && (() => byId("search")?.focus()) };
  if (!actions[event.key]) return;
  event.preventDefault();
  actions[event.key]();
}

if (byId("documents")) setUpOverview();
history.scrollRestoration = "manual";
addEventListener("hashchange", route);
addEventListener("keydown", shortcut);
addEventListener("beforeprint", () => view?.drawUpTo());
byId("document").addEventListener("pointerover", light);
route();
