"""The one-page quick start. Each language has its words here."""
