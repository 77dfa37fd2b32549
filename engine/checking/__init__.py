"""The check: whether a text is sound, and means its expression."""
