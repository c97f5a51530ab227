"""What a player can open. No feature imports another: `ui.routes` finds them."""
