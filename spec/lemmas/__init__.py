"""The rulebooks, restated as claims about the engine. No number here comes from the engine."""
