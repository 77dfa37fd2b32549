"""Everything that Ganitha does without a window."""
