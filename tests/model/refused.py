"""The models' own refusal, so that they share nothing with the engine."""


class Refused(Exception):
    """An action breaks the rulebook clause whose id is `clause`."""

    def __init__(self, clause):
        super().__init__(clause)
        self.clause = clause
