"""The story model: what a problem says, free of any language. docs/stories.md describes its data."""
