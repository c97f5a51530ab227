"""Making the static site: `assemble` gives its files, and `folder` writes them."""
