"""A game in progress: its moves and luck, its messages to clients, and its saved form."""
