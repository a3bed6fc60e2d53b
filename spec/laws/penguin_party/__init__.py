"""Penguin Party: its words, its laws, and how the engine's values read in those words."""
