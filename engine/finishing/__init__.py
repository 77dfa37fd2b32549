"""Finish a problem that a tutor has begun. docs/finishing.md explains how."""
