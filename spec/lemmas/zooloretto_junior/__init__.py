"""The lemmas of Zooloretto Junior, by section of the rulebook."""
