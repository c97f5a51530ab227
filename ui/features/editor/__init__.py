"""The editor of Coloretto's positions."""
