"""What every game stands on: clauses, errors, the game protocol and tuple arithmetic."""
