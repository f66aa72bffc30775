// The served report: it reads its data from the server, and sends a person's decisions there.
// The server judges again, and the page only draws what it is given.

const TOAST_FOR = 10000; // milliseconds
const inScan = (address) => `${address}?scan=${byId("live").dataset.scan}`;
const closeToast = () => byId("toast").replaceChildren();
let toastTimer;

function tell(...parts) {
  clearTimeout(toastTimer);
  byId("toast").replaceChildren(make("div", parts));
  toastTimer = setTimeout(closeToast, TOAST_FOR);
}

function tellTrouble(message) {
  clearTimeout(toastTimer);
  byId("toast").replaceChildren(make("div.trouble", make("span", sentence(message)), button("Close", closeToast)));
}

/** XMLHttpRequest parses the server's markup, which the policy lets no script do with a string. */
function fetchOverview() {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", inScan("overview"));
    request.responseType = "document";
    request.onloadend = () => {
      const overview = request.response?.getElementById("overview");
      if (overview) resolve(overview);
      else reject(new Error("the decision is saved, but the page could not be drawn again; reload it"));
    };
    request.send();
  });
}

/** The verdict is repeated, since the head of a long document may be out of sight. */
async function redraw(news, control) {
  await page.redraw(await fetchOverview());
  const verdict = location.hash.startsWith("#document") && document.querySelector("#document h1 .level");
  tell(make("span", news, verdict && ` Verdict: ${verdict.textContent}.`), control);
}

function takeBackButton(id) {
  return button("Take back", async () => {
    await ask("DELETE", inScan(`decisions/${id}`));
    await redraw("Taken back.");
  });
}

/** Each of the `scopes` is [label, hint, objection]. The first is chosen at the start. */
function dismissButton(label, title, scopes) {
  const dialog = byId("dismissing");
  const choice = ([text, hint], at) => make(
    "label",
    scopes.length > 1 && make("input", { type: "radio", name: "scope", value: at, checked: !at }),
    make("span", text, make("small", hint)),
  );

  async function submit(event) {
    event.preventDefault();
    const [, , objection] = scopes[dialog.querySelector(":checked")?.value ?? 0];
    byId("dismiss").disabled = true;
    let id;
    try {
      id = await (await ask("POST", inScan("decisions"), { ...objection, reason: byId("reason").value })).text();
    } catch (error) {
      return Object.assign(byId("refusal"), { textContent: sentence(error.message), hidden: false });
    } finally {
      byId("dismiss").disabled = false;
    }
    dialog.close();
    await redraw("Dismissed and saved.", takeBackButton(id));
  }

  const control = button(label, () => {
    byId("dismissing-title").textContent = title;
    byId("scopes").replaceChildren(...scopes.map(choice));
    byId("refusal").hidden = true;
    dialog.firstElementChild.onsubmit = submit;
    dialog.showModal();
    byId("reason").focus();
    byId("reason").select(); // the last reason is offered again
  });
  control.className = "dismiss screen";
  return control;
}

async function save(file) {
  const content = await (await ask("GET", inScan(file))).blob();
  const link = make("a", { href: URL.createObjectURL(content), download: `semscan-${file}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TOAST_FOR);
}

const RIVAL = "Another text with the same words may take its place.";
const pairScope = (document, source) => [
  "For both submissions",
  "What the two share is fine, as when they were allowed to work together.",
  { kind: "pair", document, source },
];

page.read = async (name) => (await ask("GET", inScan(`data/${name}`))).json();
page.beside = {
  passage: (passage) => dismissButton("Dismiss", "Dismiss this passage", [
    ["It will no longer count against this document.", RIVAL, { kind: "passage", ...passage }],
  ]),
  source: ({ document, source, peer }) => dismissButton("Dismiss", peer ? "Dismiss the match with this submission" : "Dismiss this source", [
    ["For this document only", peer ? "The other stays as it is. Choose this if this student wrote the text." : RIVAL, { kind: "source", document, source }],
    peer ? pairScope(document, source) : ["For every document", "Anyone may use it, in this scan and later ones.", { kind: "source-for-all", source }],
  ]),
  pair: ({ first, second }) => dismissButton("Dismiss pair", "Dismiss this pair", [pairScope(first, second)]),
  decision: takeBackButton,
};

byId("leave").onclick = () => byId("dismissing").close();
for (const control of all("[data-save]")) control.onclick = () => save(control.dataset.save);
addEventListener("hashchange", closeToast);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  tellTrouble(event.reason.message);
});
