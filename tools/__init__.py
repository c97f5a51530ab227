"""Research and upkeep that is not shipped. Run each as `python -m tools.<name>`."""
