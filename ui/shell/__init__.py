"""Screens and dialogs in general, where they can go, and the context that they are given."""
