punctuation:
  {",": ，, ".": 。, "?": ？, "!": ！, ":": ：, ";": ；, "(": （, ")": ）, "\\": 、, "[": 【, "]": 】,
   "<": 《, ">": 》, "^": ……, "$": ￥}
# Each key gives its opening and closing mark in turn.
quotes: {'"': “”, "'": ‘’}
# After a number, these keys are their own first candidate.
units: [kg, mg, km, dm, cm, mm, ml, g, m, t, x]
symbols: [Rs.]
