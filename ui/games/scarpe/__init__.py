"""Dalle scarpe al cappello on the page. `page` puts it together."""
