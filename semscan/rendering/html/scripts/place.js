// Where the reader is on a screen. Rows off the screen have only a guessed height, so a place is
// a landmark and its distance from the top of the window, and not a number of pixels scrolled.

const landmarks = (screen) => all("h2, tbody > tr:not(.explanation *), .cluster, .row, .unmatched", screen);
const focusable = (screen) => all("a[href]", screen);

function placeIn(screen) {
  const marks = landmarks(screen);
  const at = scrollY ? marks.findIndex((mark) => mark.getBoundingClientRect().bottom > innerHeight / 4) : -1;
  const link = focusable(screen).indexOf(document.activeElement);
  return { at, top: marks[at]?.getBoundingClientRect().top, scroll: scrollY, link };
}

function returnTo(screen, { at = -1, top = 0, scroll = 0, link = -1 } = {}) {
  (focusable(screen)[link] ?? screen.querySelector("h1")).focus({ preventScroll: true });
  const mark = landmarks(screen)[at];
  if (!mark) return scrollTo(0, scroll);
  const align = () => scrollBy(0, mark.getBoundingClientRect().top - top);
  align();
  requestAnimationFrame(() => requestAnimationFrame(align)); // once its neighbours have their real heights
}
