// Gives a slide the largest type with which all of it is on the screen. A phone scrolls instead.
const SMALLEST = 0.3;
const STEPS = 7;
const MOST_COLUMNS = 4;
// Beside a chart, the details give way before the type gets this small. The chat has them.
const BRIEF_BELOW = 0.85;
// Columns are harder to read, so they are tried only when the type has become this small.
const COLUMNS_BELOW = 0.55;

const scrolls = matchMedia("(max-aspect-ratio: 1/1), (max-height: 420px)");

export function fit(main) {
  const slide = main.firstElementChild;
  if (!slide) return;
  const set = (scale, columns) => {
    slide.style.setProperty("--scale", scale);
    slide.style.setProperty("--columns", columns);
  };
  const fits = () => slide.offsetHeight <= main.clientHeight && slide.scrollWidth <= slide.clientWidth;

  function largest(columns) {
    set(1, columns);
    if (fits()) return 1;
    let [low, high] = [SMALLEST, 1];
    for (let step = 0; step < STEPS; step++) {
      const middle = (low + high) / 2;
      set(middle, columns);
      if (fits()) low = middle;
      else high = middle;
    }
    return low;
  }

  slide.classList.remove("brief");
  main.classList.remove("overfull");
  if (scrolls.matches) return set(1, 1);
  slide.classList.toggle("brief", largest(1) < BRIEF_BELOW);
  let best = [largest(1), 1];
  for (let columns = 2; columns <= MOST_COLUMNS && best[0] < COLUMNS_BELOW; columns++) {
    const scale = largest(columns);
    if (scale > best[0] * 1.1 || best[0] === SMALLEST) best = [scale, columns];
  }
  set(...best);
  main.classList.toggle("overfull", !fits());
}
