// What opens under a row: its swaps and its scores.

const SCORES = {
  closeness: ["Wording", "The share of its words that stand in phrases of the source. A word swapped in place counts half."],
  cosine: ["Meaning", "How alike a language model finds the two. Independent sentences on one topic score high too."],
  ws_sim: ["Vocabulary", "How closely the nouns and verbs are related in the WordNet dictionary."],
  g_sim: ["Grammar", "How far related words play the same parts, such as subject and object."],
  emm: ["Word pairing", "How well the words pair off one to one, counting related words."],
  emm_before: ["Word pairing", "The same pairing, with each word weighted by its rarity."],
  mihalcea: ["Nearest words", "How near each word is to its best counterpart. Rare words count more."],
};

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
  return make("div.explanation", changes.length && make("ol.screen", changes), make("table", make("caption", caption), scores));
}
