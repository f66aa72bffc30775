// The two screens that show text side by side: a document with all its sources, and a pair.

const PARTNERS_SHOWN = 6;

// The overview's links as the reader left them, so that a new verdict does not change what is next.
let readingOrder = null;

/** The screen at an address, as { title, parts, comparison }, or null for the overview. */
async function viewAt(address, unfolded) {
  const [, number, other] = address.match(/^#(?:document|pair)-(\d+)(?:-(\d+))?$/) ?? [];
  const names = number && (await page.read("names"));
  if (!names?.[number] || (other && !names[other])) return null;
  if (other) return pairView(number, other, names, unfolded);
  const result = await page.read(`document-${number}`);
  const comparison = await comparisonOf(result, result.layout, result.sources, unfolded);
  const parts = [navigation(number, "Print this document"), documentHeader(number, result, names)];
  return { title: result.file, parts, comparison };
}

/** Only one of the two may have passages. Then that one runs down the left. */
async function pairView(number, other, names, unfolded) {
  const [result, theirs] = await Promise.all([number, other].map((n) => page.read(`document-${n}`)));
  const pair = result.partners.find((partner) => partner.number === Number(other));
  const turned = theirs.partners.find((partner) => partner.number === Number(number));
  if (!pair?.layout) return turned?.layout ? pairView(other, number, names, unfolded) : null;
  const source = { ...names[other], path: theirs.path, text: theirs.text, letter: "A", peer: true };
  const link = (n) => make("a.path", { href: `#document-${n}` }, names[n].name);
  const header = make(
    "header",
    make(
      "h1",
      { tabIndex: -1 },
      make("span.screen", link(number), " and ", link(other)),
      make("span.paper", make("span.path", result.file), " and another submission"),
      " ",
      badge(pair.level),
    ),
    result.author && make("p.author.paper", "Author: ", make("bdi", result.author)),
    make(
      "p.lead",
      `The shared text is ${pair.shares[0]} of `,
      make("bdi.screen", names[number].name),
      make("span.paper", "this document"),
      ` and ${pair.shares[1]} of `,
      make("bdi.screen", names[other].name),
      make("span.paper", "the other"),
      ". ",
      page.beside.pair({ first: result.key, second: theirs.key }),
    ),
    make(
      "p.verdicts.screen",
      "Each has its own verdict: ",
      [[number, result], [other, theirs]].map(([n, { verdict }], at) => [at ? ", " : "", make("bdi", names[n].name), " ", badge(verdict)]),
      ". ",
      !turned.layout && ["Only the check of ", make("bdi", names[number].name), " counts this text as a match."],
    ),
    notes(result),
    fromTemplate("who-wrote-it"),
    make(
      "p.muted.screen",
      make("bdi", names[number].name),
      " is shown whole. Its matches with anything else are not marked here. ",
      turned.layout && make("a", { id: "turn", href: `#pair-${other}-${number}` }, "Show ", make("bdi", names[other].name), " whole"),
    ),
  );
  const comparison = await comparisonOf(result, pair.layout, [source], unfolded);
  return { title: result.file, parts: [navigation(null, "Print this side"), header], comparison };
}

async function comparisonOf({ key, text }, layoutName, sources, unfolded) {
  const names = [layoutName, text, ...sources.map((source) => source.text)];
  const [layout, ...pieces] = await Promise.all(names.map((name) => page.read(name)));
  const [ours, ...theirs] = pieces.map((piece) => new EmbeddedText(piece));
  const withTexts = sources.map((source, at) => ({ ...source, text: theirs[at] }));
  return new Comparison({ key, text: ours, layout, sources: withTexts, unfolded });
}

function navigation(number, printLabel) {
  const links = (readingOrder ??= all("#documents tbody tr:not([hidden]) th > a"));
  const here = links.findIndex((link) => link.hash === `#document-${number}`);
  const neighbour = (step, rel, label, key) =>
    here >= 0 && links[here + step] && keyed(make("a", { href: links[here + step].hash, rel }, label), key);
  return make(
    "nav.screen",
    keyed(make("a", { href: "#overview" }, "← Overview"), "Escape"),
    neighbour(-1, "prev", "Previous", "p"),
    neighbour(1, "next", "Next", "n"),
    button(printLabel, () => print()),
  );
}

function documentHeader(number, result, names) {
  const { key, path, author, verdict, finding, failure, sources } = result;
  const shared = (where, source, details) => details.length && make(
    `p.shared-details.${where}`, "Details that only this document and ", sourceName(source), " share: ",
    details.map((detail, at) => [at ? ", " : "", make("q", { dir: "auto" }, detail)]),
  );
  return make(
    "header",
    make("h1", { tabIndex: -1 }, pathName(path), " ", badge(verdict)),
    author && make("p.author", "Author: ", make("bdi", author)),
    make("p.lead", finding),
    failure && make("p.notice.screen", `Over the gate's limits: ${failure}.`),
    notes(result),
    sources.length && make("ul.sources", sources.map((source) => make(
      "li",
      sourceName(source.peer ? source : { ...source, name: source.path }),
      source.coverage && make("span.muted", ` · ${source.coverage} of this document `),
      page.beside.source({ document: key, source: source.key, peer: source.peer }),
    ))),
    sources.map((source) => [shared("screen", source, source.details), shared("paper", source, source.paperDetails)]),
    partnerList(number, result, names),
    dismissedList(result.dismissed),
    sources.some((source) => source.peer) && fromTemplate("who-wrote-it"),
  );
}

function notes({ notices, paperNotices }) {
  const note = (where) => (message) => make(`p.notice.${where}`, `Note: ${message}`);
  return [notices.map(note("screen")), paperNotices.map(note("paper"))];
}

/** On the screen only: a printed document may be handed to its author. */
function dismissedList(decisions) {
  const items = decisions.map(({ id, subject, reason, facts, texts }) => make(
    "li",
    make("span.path", subject), ": ", make("q", { dir: "auto" }, reason), " ", make("span.muted.path", facts), " ",
    page.beside.decision(id),
    make("details", make("summary", "The dismissed text"), texts.map(([text, dir]) => make("p.prose", { dir }, text))),
  ));
  return items.length && make("div.aside.screen", make("h2", "Dismissed in review, so not counted"), make("ul.decisions", items));
}

/** A sentence is put down to its closest source only, so a partner may have no passage below. */
function partnerList(number, { key, partners }, names) {
  const items = partners.map(({ number: other, level, shares, layout }) => make(
    "li",
    badge(level),
    " ",
    make("a", { href: `#pair-${number}-${other}` }, `${shares[0]} of this and ${shares[1]} of `, make("bdi", names[other].name)),
    !layout && make("span.muted", "found when the other was checked"),
    page.beside.pair({ first: key, second: names[other].key }),
  ));
  const summary = make("summary", `In ${count(items.length, "pair")}, which can be read side by side`);
  return items.length && make("details.partners.screen", { open: items.length <= PARTNERS_SHOWN }, summary, make("ul.pairs", items));
}
