// Moving between the screens, and keeping the reader's place over Back and a reload.

const REMEMBER_AFTER = 200; // milliseconds; browsers limit how often the history may be written

/** What another script may replace or call, as the served page does. */
window.page = {
  /** A named piece of data, or a promise of it. data.py lists them. */
  read: (name) => JSON.parse(byId(`data-${name}`).textContent),

  /** Each may return an element, such as a button. Its argument names documents by their paths. */
  beside: {
    passage: ({ document, source, span }) => null,
    source: ({ document, source, peer }) => null,
    pair: ({ first, second }) => null,
    decision: (id) => null,
  },

  /** Reads the data anew and draws it where the reader is. `overview` is a new #overview. */
  async redraw(overview) {
    remember();
    if (overview) {
      overview.hidden = Boolean(view);
      byId("overview").replaceWith(overview);
      setUpOverview(memory.choices);
      equipOverview();
    }
    await route();
  },
};

const TITLE = document.title;
// Of the overview, which every screen leads back to.
const memory = history.state?.memory ?? { choices: structuredClone(NO_CHOICES), place: undefined };
let view = null;
let address = null; // of the screen that is shown
let rememberTimer, latestRoute;

function remember() {
  clearTimeout(rememberTimer);
  if (address !== location.hash) return;
  const place = placeIn(byId(view ? "document" : "overview"));
  if (!view) memory.place = place;
  history.replaceState({ memory, place, unfolded: view?.comparison.unfolded }, "");
}

function rememberSoon() {
  clearTimeout(rememberTimer);
  rememberTimer = setTimeout(remember, REMEMBER_AFTER);
}

async function route() {
  const { place, unfolded } = history.state ?? {};
  const opening = (latestRoute = viewAt(location.hash, unfolded));
  const opened = await opening;
  if (opening !== latestRoute) return;
  const section = !place && all("#overview section").find(({ id }) => `#${id}` === location.hash);
  view?.comparison.stop();
  [view, address] = [opened, location.hash];
  if (!view) readingOrder = null;
  byId("context").close();
  byId("overview").hidden = Boolean(view);
  byId("document").hidden = !view;
  byId("document").replaceChildren(...(view ? [...view.parts, view.comparison.toolbar(), view.comparison.element] : []));
  document.title = view ? `${view.title}: ${TITLE}` : TITLE;
  if (view) {
    if (place?.scroll) view.comparison.drawUpTo();
    else view.comparison.drawTurn();
    returnTo(byId("document"), place);
  } else if (section) {
    section.scrollIntoView();
  } else {
    returnTo(byId("overview"), place ?? memory.place);
  }
  document.body.dataset.address = address;
  rememberSoon();
}

function shortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) return;
  const follow = (selector) => () => byId("document").querySelector(selector)?.click();
  const step = (by) => () => view.comparison.step(by);
  const actions = view
    ? { j: step(1), k: step(-1), n: follow("[rel=next]"), p: follow("[rel=prev]"), Escape: follow("nav a") }
    : { "/": () => byId("search")?.focus() };
  if (!actions[event.key]) return;
  event.preventDefault();
  actions[event.key]();
}

function beforePrinting() {
  if (view) view.comparison.drawUpTo();
  else for (const list of all("#skipped details")) list.open = true;
}

history.scrollRestoration = "manual";
addEventListener("hashchange", route);
addEventListener("keydown", shortcut);
addEventListener("beforeprint", beforePrinting);
addEventListener("beforeunload", remember);
addEventListener("click", (event) => (event.target.closest("a") ? remember() : rememberSoon()));
for (const change of ["scroll", "input"]) addEventListener(change, rememberSoon);
byId("document").addEventListener("pointerover", light);
// By then a script that follows this one has had its say in `page`.
addEventListener("DOMContentLoaded", () => {
  setUpOverview(memory.choices);
  equipOverview();
  route();
});
