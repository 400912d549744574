// Follows the run's events, and puts each slide on the page. The server has escaped every text.
import { fit } from "./fit.js";
import { setUpRace } from "./race.js";

const RETRY_MS = 1000;
const FULL_RETRY_MS = 5000;
// The server sends something every 5 s, so a longer silence is a dead connection.
const SILENCE_MS = 12000;
const EMPTY = { html: "", title: "", footer: "", number: 0, of: 1 };

const $ = (selector) => document.querySelector(selector);
let shown = "";
let count = "";
let stopRace = () => {};

function showSlide(slide) {
  document.documentElement.lang = slide.language;
  document.title = $("#title").textContent = slide.title;
  $("#number").textContent = slide.number ? `${slide.number} / ${slide.of}` : "";
  if (slide.ended) $("#number").innerHTML = slide.ended;
  $("#progress").style.width = `${(100 * slide.number) / slide.of}%`;
  $("footer").innerHTML = slide.footer;
  // After a reconnection, the same slide must not play again.
  if (slide.html !== shown) put(slide.html);
}

function put(html) {
  stopRace();
  $("main").innerHTML = shown = html;
  for (const bar of document.querySelectorAll("[data-length]")) {
    bar.style.setProperty("--length", bar.dataset.length);
  }
  showCount(count);
  stopRace = $(".race") ? setUpRace($(".race"), $(".again")) : () => {};
  fit($("main"));
  scrollTo(0, 0);
}

function showCount(html) {
  const place = $(".count");
  const isNew = place && !place.innerHTML !== !html;
  count = html;
  if (place) place.innerHTML = html;
  if (isNew) fit($("main"));
}

function showStatus(status) {
  document.body.dataset.status = status;
  if (status === "gone") showSlide({ ...EMPTY, language: document.documentElement.lang });
}

// An EventSource does not say why it failed, and gives up for good on a proxy's 502.
async function whyRefused() {
  try {
    const answer = await fetch("./", { method: "HEAD", signal: AbortSignal.timeout(4000) });
    return answer.headers.get("X-Stage") ?? "offline";
  } catch {
    return "offline";
  }
}

function connect() {
  const source = new EventSource(`events${location.search}`);
  let watchdog = setTimeout(reconnect, SILENCE_MS);

  function close() {
    clearTimeout(watchdog);
    source.close();
  }

  async function reconnect() {
    const wasRefused = source.readyState === EventSource.CLOSED;
    close();
    const status = wasRefused ? await whyRefused() : "offline";
    showStatus(status);
    if (status !== "gone") setTimeout(connect, status === "full" ? FULL_RETRY_MS : RETRY_MS);
  }

  const handlers = { slide: showSlide, count: showCount, status: showStatus, beat() {} };
  for (const [name, handle] of Object.entries(handlers)) {
    source.addEventListener(name, (event) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(reconnect, SILENCE_MS);
      handle(JSON.parse(event.data));
      if (document.body.dataset.status === "gone") close();
    });
  }
  source.onerror = reconnect;
}

// The controls show only while someone moves the pointer, so they stay out of a recording.
let resting;
for (const name of ["pointermove", "pointerdown"]) {
  addEventListener(name, () => {
    document.body.classList.add("pointing");
    clearTimeout(resting);
    resting = setTimeout(() => document.body.classList.remove("pointing"), 3000);
  });
}
addEventListener("resize", () => fit($("main")));
connect();
