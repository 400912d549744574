// Plays two jobs against one clock. Both lanes always share a scale, which widens with the clock.
const BEFORE_MS = 900;
const AFTER_MS = 3000;

const isCalm = matchMedia("(prefers-reduced-motion: reduce)");

// `again` is the button that plays it again, if it shares its place with a chart.
// Returns a function that stops it.
export function setUpRace(race, again) {
  const ticks = JSON.parse(race.dataset.ticks);
  const last = ticks.length - 1;
  const lanes = [...race.querySelectorAll(".lane")];
  const firstFinish = Math.min(...lanes.map((lane) => Number(lane.dataset.total)));
  let frame, timer;

  function draw(position) {
    const index = Math.floor(position);
    const [start, clock, pace] = ticks[index];
    const now = start + (ticks[Math.min(index + 1, last)][0] - start) * (position - index);
    const scale = Math.max(now, firstFinish);
    race.querySelector(".clock").textContent = clock;
    race.querySelector(".pace").textContent = pace;
    for (const lane of lanes) {
      const [writing, total] = [Number(lane.dataset.writing), Number(lane.dataset.total)];
      const written = Math.min(now, writing);
      const [first, second] = lane.querySelectorAll(".track i");
      first.style.width = `${(100 * written) / scale}%`;
      second.style.width = `${(100 * (Math.min(now, total) - written)) / scale}%`;
      lane.classList.toggle("done", now >= total);
    }
  }

  function stop() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    race.classList.remove("playing");
  }

  function play() {
    stop();
    race.classList.add("playing");
    const started = performance.now() + BEFORE_MS;
    (function step() {
      const elapsed = Math.max(0, performance.now() - started) / 1000;
      const position = Math.min(last, elapsed * race.dataset.rate);
      draw(position);
      if (position < last) frame = requestAnimationFrame(step);
      else timer = setTimeout(stop, AFTER_MS);
    })();
  }

  const replay = () => (isCalm.matches ? race.classList.toggle("playing") : play());
  (again ?? race).addEventListener("click", replay);
  if (isCalm.matches) draw(last);
  else play();
  return stop;
}
