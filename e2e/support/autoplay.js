// Added to the page for browsers that Playwright can't drive. It clicks a match to its end
// through the public hooks, and tells the test's server how that went.
(async () => {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
  const phase = () => document.documentElement.dataset.phase;
  const visible = (hook) => [...document.querySelectorAll(hook)].filter((e) => e.getClientRects().length);

  async function play() {
    for (; phase() !== "over"; await pause()) {
      if (phase() === "error") throw new Error(document.body.innerText);
      const controls = ["[data-action=play]", "[data-move]", "[data-select]"].map(visible).find((all) => all.length);
      // The choice depends on the position alone, so every browser plays the same match.
      if (controls && phase() !== "thinking") controls[0].click();
    }
    const file = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob), "#")));
    HTMLAnchorElement.prototype.click = () => {};
    visible("[data-action=record]")[0].click();
    return {
      scores: Object.fromEntries(visible("[data-seat][data-score]").map(({ dataset }) => [dataset.seat, +dataset.score])),
      record: await (await file).text(),
      background: getComputedStyle(document.body).backgroundColor,
      usedWorker: settecolori.python.runPython("from ui.browser import worker; not worker._on_the_page"),
      keptOffline: self.origin !== "null" && Boolean(await navigator.serviceWorker.ready),
    };
  }

  const outcome = await play().catch((error) => void errors.push(String(error)));
  const report = encodeURIComponent(JSON.stringify({ ...outcome, errors }));
  window.reported = await fetch(`report?${report}`, { mode: "no-cors" });
})();
