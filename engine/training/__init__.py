"""Corpora, training and measuring. The rest of the engine never imports this at run time."""
