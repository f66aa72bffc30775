// Sorting and filtering the overview, which is plain HTML.

const collator = new Intl.Collator("en", { numeric: true });
const folded = (text) => text.normalize().toLowerCase();

/** What the reader has chosen. It is plain data, so that the browser's history can hold it. */
const NO_CHOICES = { search: "", without: [], sort: "rank", ascending: true, open: [] };

/** Shows the `choices`, and from now on changes them as the reader does. */
function setUpOverview(choices) {
  const lists = all("#overview details");
  for (const [at, list] of lists.entries()) {
    list.open = choices.open.includes(at);
    list.ontoggle = () => (choices.open = [...lists.keys()].filter((each) => lists[each].open));
  }
  if (!byId("documents")) return;
  const body = byId("documents").tBodies[0];
  const rows = [...body.rows].sort((a, b) => a.dataset.rank - b.dataset.rank);
  const headings = all("#documents [data-sort]");
  const boxes = all("#filters [type=checkbox]");
  const isNumber = (heading) => heading.classList.contains("number");

  function filter() {
    const wanted = folded(choices.search.trim());
    for (const row of rows) {
      row.hidden = choices.without.includes(row.dataset.level) || !folded(row.dataset.search).includes(wanted);
    }
    const shown = rows.filter((row) => !row.hidden).length;
    byId("shown").textContent = shown < rows.length ? `Showing ${shown} of ${count(rows.length, "document")}.` : "";
  }

  function sort() {
    const { sort: key, ascending } = choices;
    const heading = headings.find((each) => each.dataset.sort === key);
    const compare = isNumber(heading) ? (a, b) => a - b : collator.compare;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.ariaSort = ascending ? "ascending" : "descending";
    const sorted = [...rows].sort((a, b) => (ascending ? 1 : -1) * compare(a.dataset[key], b.dataset[key]));
    for (const row of sorted) body.append(row);
  }

  for (const heading of headings) {
    heading.firstChild.onclick = () => {
      choices.ascending = choices.sort === heading.dataset.sort ? !choices.ascending : !isNumber(heading);
      choices.sort = heading.dataset.sort;
      sort();
    };
  }
  byId("filters").oninput = () => {
    choices.search = byId("search").value;
    choices.without = boxes.filter((box) => !box.checked).map((box) => box.value);
    filter();
  };
  byId("search").value = choices.search;
  for (const box of boxes) box.checked = !choices.without.includes(box.value);
  byId("filters").hidden = false;
  sort();
  filter();
}

/** Gives each decision, and each pair of the groups, what `page.beside` has for it. */
async function equipOverview() {
  for (const item of all("[data-decision]")) item.append(page.beside.decision(item.dataset.decision) ?? "");
  const links = all("#clusters .pairs a");
  const names = links.length && (await page.read("names"));
  for (const link of links) {
    const [first, second] = link.hash.match(/\d+/g).map((number) => names[number].key);
    const control = page.beside.pair({ first, second });
    if (control) link.after(control);
  }
}
