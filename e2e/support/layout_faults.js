// Lists what is wrong with the layout on show. Where `cramped`, the page may scroll down.
(cramped) => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const all = (selector) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const blame = (fault, ...elements) => faults.push(`${fault}: ${elements.map((e) => e.outerHTML.slice(0, 90)).join(" | ")}`);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const e of all(".sheet-body")) if (e.scrollWidth > e.clientWidth) blame("scrolls sideways", e);

  for (const e of all(".titles > *, .prompt, .advice p, .notice p, .desk.picked, .player, .stack, .felt, .button, .tile")) {
    if (e.scrollWidth > e.clientWidth + 2 || e.scrollHeight > e.clientHeight + 2) blame("its text doesn't fit", e);
  }
  for (const e of all(".titles > *, .prompt, .advice p, .name, .button")) {
    if (parseFloat(getComputedStyle(e).fontSize) < 11) blame("tiny text", e);
  }
  for (const e of all(".name bdi")) if (e.clientWidth < Math.min(e.scrollWidth, 24)) blame("a name has vanished", e);

  // A zoomed page has larger pixels.
  const finger = Math.min(43.9, innerWidth / 7.2);
  for (const e of all("button, a, input, select, textarea")) {
    const { width, height } = e.getBoundingClientRect();
    if (width && Math.min(width, height) < finger) blame(`${width}x${height}`, e);
  }

  for (const e of all(".felt, .hand, .table-cards li, .row, .player, [data-move], .table + .stepper")) {
    const box = e.getBoundingClientRect();
    const bottom = e.parentElement.closest(".felt")?.getBoundingClientRect().bottom ?? (cramped ? Infinity : innerHeight);
    if (box.top < -scrollY || box.bottom > bottom + 1 || box.right > innerWidth + 1) blame("out of view", e);
  }

  const apart = all(
    ".bar .tool, .titles > *, .status p, .who, .stack > *, .row, .pile, .score-strip, .starting .card, .desk",
  ).map((e) => [e, e.getBoundingClientRect()]);
  apart.forEach(([one, box], index) => {
    for (const [other, its] of apart.slice(index + 1)) if (!one.contains(other) && overlap(box, its)) blame("overlap", one, other);
  });
  for (const badge of all(".coloretto :is(.mark, .row-number, .gain)")) {
    for (const card of all(".coloretto .card > svg")) {
      if (overlap(badge.getBoundingClientRect(), card.getBoundingClientRect())) blame("covers a card", badge);
    }
  }
  for (const mark of all(".board .mark")) {
    for (const label of all(".row-number, .gain, .status p")) {
      if (overlap(mark.getBoundingClientRect(), label.getBoundingClientRect())) blame("covers a label", mark, label);
    }
    const card = mark.closest(".fitted > *")?.getBoundingClientRect();
    if (card && mark.getBoundingClientRect().bottom > card.top + card.height / 15) blame("covers its card's numbers", mark);
  }
  for (const label of all(".verb, .gain, .countdown > *")) {
    for (const line of all(".status p")) {
      if (overlap(label.getBoundingClientRect(), line.getBoundingClientRect())) blame("overlap", label, line);
    }
  }
  return faults;
};
