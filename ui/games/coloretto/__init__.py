"""Coloretto on the page. `page` puts it together."""
