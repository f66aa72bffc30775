// The start screen: taking files, starting a scan and following it.

const POLL_EVERY = 250; // milliseconds
const UPLOADS_AT_ONCE = 4;
const LISTED_PROBLEMS = 10;

const adding = { done: 0, total: 0 };
let problems = [];
let isWaiting = location.pathname.endsWith("/"); // for a scan, to open its report
let pollTimer;

function complain(...messages) {
  problems = [...new Set([...problems, ...messages])];
  const rest = problems.length - LISTED_PROBLEMS;
  const shown = problems.slice(0, LISTED_PROBLEMS).map((message) => make("p.path", sentence(message)));
  byId("problems").replaceChildren(...shown, rest > 0 ? make("p", `And ${rest} more.`) : "");
  byId("problems").hidden = !problems.length;
  if (messages.length) byId("problems").scrollIntoView({ block: "nearest" });
}

/** Does what the reader asked for, and shows how things then stand. */
async function act(action) {
  if (!adding.total) problems = [];
  complain();
  await action().catch((error) => complain(error.message));
  await refresh();
}

async function refresh() {
  clearTimeout(pollTimer);
  try {
    show(await (await ask("GET", "state")).json());
  } catch (error) {
    complain(error.message);
  }
}

function show({ state, progress, failure, uploads }) {
  if (state === "ready" && isWaiting) return location.replace("./");
  isWaiting = state === "scanning";
  byId("scanning").hidden = !isWaiting;
  byId("files").hidden = isWaiting;
  byId("last").hidden = state !== "ready";
  if (failure && failure !== byId("problems").dataset.failure) complain(failure);
  byId("problems").dataset.failure = failure ?? "";
  if (isWaiting) {
    showProgress(progress);
    pollTimer = setTimeout(refresh, POLL_EVERY);
  }
  for (const zone of all(".zone")) {
    const { role } = zone.dataset;
    zone.querySelector(".added").replaceChildren(...uploads[role].map(([name, files]) => added(role, name, files)));
  }
}

function showProgress({ stage, done, total }) {
  const bar = document.querySelector("progress");
  const isPartDone = done > 0 && done < total; // a full bar would say that the whole scan is done
  const figure = isPartDone ? `: ${Math.floor((100 * done) / total)}%` : done && !total ? `: ${count(done, "file")}` : "…";
  byId("stage").textContent = stage + figure;
  if (isPartDone) bar.value = done / total;
  else bar.removeAttribute("value");
}

function added(role, name, files) {
  const remove = button("Remove", () => act(() => ask("DELETE", `uploads/${role}?${new URLSearchParams({ name })}`)));
  remove.ariaLabel = `Remove ${name}`;
  return make("li", make("span", make("span.path", name), name.endsWith("/") && make("span.muted", ` ${count(files, "file")}`)), remove);
}

function showAdding(done, total) {
  adding.done += done;
  adding.total += total;
  if (adding.done === adding.total) adding.done = adding.total = 0;
  byId("scan").disabled = adding.total > 0;
  byId("adding").textContent = adding.total ? `Adding files: ${adding.done} of ${adding.total}` : "";
}

/** `finding` gives [name, file] for each. No scan can start before the last has arrived. */
async function upload(role, finding) {
  showAdding(0, 1);
  const files = await finding.finally(() => showAdding(0, -1));
  showAdding(0, files.length);
  const send = async () => {
    for (let next; (next = files.shift()); showAdding(1, 0)) {
      const [name, file] = next;
      const query = new URLSearchParams({ name, modified: Math.max(Math.floor(file.lastModified / 1000), 0) });
      await ask("PUT", `uploads/${role}?${query}`, file).catch(({ message }) => {
        complain(`Not added: ${message.startsWith(name) ? "" : `${name}: `}${message}`);
      });
    }
  };
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, send));
}

async function filesIn(entry) {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) return [[name, await new Promise((...ends) => entry.file(...ends))]];
    const reader = entry.createReader();
    const files = [];
    // A folder is given in batches, and an empty one ends it.
    for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
      for (const child of batch) files.push(...(await filesIn(child)));
    }
    return files;
  } catch {
    complain(`Not added: ${name}: the browser cannot read it`);
    return [];
  }
}

/** The browser empties `items` as soon as the event is over. */
async function dropped(items) {
  const found = [...items].filter((item) => item.kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry ? filesIn(entry) : [[item.getAsFile().name, item.getAsFile()]];
  });
  return (await Promise.all(found)).flat();
}

function startScan(request) {
  act(async () => {
    await ask("POST", "scan", request);
    isWaiting = true;
    delete byId("problems").dataset.failure;
  });
}

for (const zone of all(".zone")) {
  const { role } = zone.dataset;
  for (const input of all("input", zone)) {
    input.previousElementSibling.onclick = () => input.click();
    input.onchange = () => {
      const files = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
      input.value = "";
      act(() => upload(role, Promise.resolve(files)));
    };
  }
  zone.ondragover = () => zone.classList.add("over");
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = (event) => {
    zone.classList.remove("over");
    act(() => upload(role, dropped(event.dataTransfer.items)));
  };
}
// A file that misses the boxes would otherwise be opened in place of the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
byId("files").onsubmit = (event) => {
  event.preventDefault();
  startScan(Object.fromEntries(all(".choices input").map((box) => [box.name, box.checked])));
};
byId("again")?.addEventListener("click", () => startScan({ typed: true }));
byId("cancel").onclick = () => act(() => ask("DELETE", "scan"));
refresh();
