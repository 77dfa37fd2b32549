from engine.languages.si import LANGUAGE
from engine.languages.finding import Finder

FINDER = Finder(LANGUAGE)
