"""The ladder of rivals, `page=rivals`."""
