"""Contracts on the small rule functions, for a second prover: `crosshair check spec/contracts`."""
