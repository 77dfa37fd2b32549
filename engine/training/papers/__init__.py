"""Research runs that set the project beside the two papers. Their checkpoints are not bundled."""
