"""Builds the input methods' word lists, and measures the methods."""
