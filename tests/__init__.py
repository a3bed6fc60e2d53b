"""Examples by clause, state machines, the second model, benchmarks and mutation."""
