"""How often one player beats a table of another, with as much luck taken out as can be."""
