"""Games written down: reading, writing, refereeing, playing on and replaying them."""
