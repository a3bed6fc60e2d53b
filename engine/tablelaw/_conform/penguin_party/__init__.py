"""The games that test a Penguin Party program, and the clues to read its answers by."""
