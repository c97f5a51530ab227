"""Writing a bot in the page."""
