"""The laws of each game. They are ordinary input to `tablelaw prove`."""
