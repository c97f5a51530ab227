"""Making the static site: `assemble` gives its files, and `folder` or `upload` writes them."""
