"""The games that test a Zooloretto Junior program, and the clues to read its answers by."""
