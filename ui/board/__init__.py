"""What every game's board shares: the scene, the frame around it, and the result."""
