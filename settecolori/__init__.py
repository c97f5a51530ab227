"""The command: serve, build, replay and arena. See docs/command.md."""
