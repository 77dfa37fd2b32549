"""The corpus and training of the model that finishes problems."""
