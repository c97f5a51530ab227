"""Each game's part of the page, in a folder of its own. `registry` finds them."""
