"""Extensions that let other documentation cite the clauses."""
