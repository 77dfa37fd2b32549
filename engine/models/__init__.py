"""The neural models. Importing any module here loads torch."""
