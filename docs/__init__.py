"""The manual. `python -m docs.site` gathers it for Zensical."""
