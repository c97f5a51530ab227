"""The screens that are there from the start. The others are in `ui.extras`."""
