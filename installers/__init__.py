"""Set-up of a checkout, and packaging. docs/installing.md describes the bundles."""
