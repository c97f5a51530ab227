// The bridge to idiomorph, which the build puts above these lines.
// It asks about every node, which is too often to ask Python.
settecolori.patch = (element, markup) =>
  void Idiomorph.morph(element, markup, {
    morphStyle: "innerHTML",
    // Only while typing: the option would also freeze the contents of a focused button.
    ignoreActiveValue: Boolean(document.activeElement?.matches("input[type=text]")),
    // Card faces are most of the page and seldom change.
    callbacks: { beforeNodeMorphed: (old, wanted) => !old.isEqualNode(wanted) },
  });
