"""What any screen is made of: markup, translation, widgets, icons and colours."""
