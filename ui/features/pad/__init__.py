"""The score pad for boxed Coloretto."""
