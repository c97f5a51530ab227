"""Ends on the page."""
