"""The lemmas of Penguin Party, by section of the rulebook."""
