"""The clauses as Python, and the theorems that tie them to the functions that users import."""
