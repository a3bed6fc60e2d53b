"""What both games stand on: clauses, errors, the game protocol and tuple arithmetic."""
