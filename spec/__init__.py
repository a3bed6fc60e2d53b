"""What must be true: the rulebooks, the lemmas, the vectors, and the tools that check them."""
