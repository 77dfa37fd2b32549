"""English."""

from engine.languages.en.realiser import English

LANGUAGE = English()
