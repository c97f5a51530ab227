// Added to the page by tools/page/phone.py. It finds the next control, and times each tap.
window.taps = (() => {
  const LEAST_REPORTED_MS = 16;
  const clicks = [];
  const painted = [];
  // Event Timing: from the finger's lifting until the next frame has been shown.
  new PerformanceObserver((list) => painted.push(...list.getEntries())).observe({
    type: "event",
    durationThreshold: LEAST_REPORTED_MS,
  });

  const watch = (event) => clicks.push({ at: event.timeStamp });
  addEventListener("click", watch, true);

  // A build may draw later than in the tap's own frame. This notes when the drawing was painted.
  function noteRedrawing() {
    const { patch } = settecolori;
    settecolori.patch = (...what) => {
      patch(...what);
      const click = clicks.at(-1);
      const note = () => (click.redrawn ??= performance.now() - click.at);
      if (click) requestAnimationFrame(() => setTimeout(note));
    };
  }

  const offered = (hook) => [...document.querySelectorAll(hook)].filter((e) => e.checkVisibility());
  const phase = () => document.documentElement.dataset.phase;

  /** The middle of a control, chosen by a number from 0 to 1, or null once the match is over. */
  async function next(choice) {
    // At least once, since the last tap may not have been drawn yet.
    do await new Promise((resolve) => setTimeout(resolve, 100));
    while (phase() === "thinking");
    if (!clicks.length) noteRedrawing();
    if (phase() === "over") return null;
    const controls = ["[data-move]", "[data-select]"].map(offered).find((all) => all.length);
    const control = controls[Math.floor(choice * controls.length)];
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  function milliseconds() {
    if (!clicks.every((click) => click.redrawn)) throw new Error("A tap changed nothing");
    const ofTap = (click) => painted.filter((entry) => Math.abs(entry.startTime - click.at) < 1);
    const answered = (click) => Math.max(LEAST_REPORTED_MS, ...ofTap(click).map((entry) => entry.duration));
    return clicks.map((click) => Math.max(answered(click), click.redrawn));
  }

  return { next, milliseconds };
})();
