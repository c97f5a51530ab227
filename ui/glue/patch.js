// The bridge to idiomorph, which the build puts above these lines.
// It asks about every node, which is too often to ask Python.
settecolori.patch = (element, markup) => {
  const focused = document.activeElement;
  // Removing it while it has the focus would make Chromium lay out the half-patched page.
  if (focused?.id && element.contains(focused) && !markup.includes(` id="${focused.id}"`)) focused.blur();
  Idiomorph.morph(element, markup, {
    morphStyle: "innerHTML",
    // Only while typing: the option would also freeze the contents of a focused button.
    ignoreActiveValue: Boolean(focused?.matches("input[type=text]")),
    // Card faces are most of the page and seldom change.
    callbacks: { beforeNodeMorphed: (old, wanted) => !old.isEqualNode(wanted) },
  });
};
