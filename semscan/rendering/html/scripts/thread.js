// Pointing at a mark lights its partner and draws a thread to it.

const THREAD_SAG = 7; // pixels; within one line, a thread stays clear of the line below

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
