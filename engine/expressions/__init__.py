"""Expressions: their tree, parser, exact value, equivalence and printed forms."""
