"""`make mutate`: breaks the two games in every small way, and sees whether anything notices."""
