"""Measure what was trained: the check, the generator, the audit and speed."""
