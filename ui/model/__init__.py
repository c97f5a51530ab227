"""What the page knows and stores. Plain Python, with no browser in it."""
