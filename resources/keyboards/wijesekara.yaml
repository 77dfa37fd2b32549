# The Wijesekara layout of SLS 1134, by the keys of a US keyboard. \u200d is the zero-width joiner.
letters:
  {q: ු, Q: ූ, w: අ, W: උ, e: ැ, E: ෑ, r: ර, R: ඍ, t: එ, T: ඔ, y: හ, Y: ශ, u: ම, U: ඹ, i: ස, I: ෂ,
   o: ද, O: ධ, p: ච, P: ඡ, "[": ඤ, "{": ඥ,
   a: ්, A: ෟ, s: ි, S: ී, d: ා, D: ෘ, f: ෙ, F: ෆ, g: ට, G: ඨ, h: ය, H: "්\u200dය", j: ව, J: ළු,
   k: න, K: ණ, l: ක, L: ඛ, ";": ත, ":": ථ,
   x: ං, X: ඃ, c: ජ, C: ඣ, v: ඩ, V: ඪ, b: ඉ, B: ඊ, n: බ, N: භ, m: ප, M: ඵ, ",": ල, "<": ළ, ".": ග, ">": ඝ,
   "`": "්\u200dර", "~": "ර්\u200d", "\\": "්\u200d", "|": "\u200d්"}
punctuation: {"'": ".", '"': ",", z: "'", Z: '"', "]": ";", "}": ":"}
# The standard's third level. Without Alt, "]" straight after the plain key gives the same letter.
alt: {".": ඟ, o: ඳ, v: ඬ, c: ඦ, x: ඞ, ",": ඏ}
alt_suffix: "]"
# What two strokes make together.
pairs:
  {අා: ආ, අැ: ඇ, අෑ: ඈ, උෟ: ඌ, ඍෘ: ඎ, ඏෟ: ඐ, එ්: ඒ, ඔ්: ඕ, ඔෟ: ඖ, ෘෘ: ෲ,
   "\u0dd9\u0dca": "\u0dda", "\u0dd9\u0dcf": "\u0ddc", "\u0ddc\u0dca": "\u0ddd", "\u0dda\u0dcf": "\u0ddd",
   "\u0dd9\u0ddf": "\u0dde"}
# These keys stay Latin: `units` after a number, `symbols` anywhere. g and l are left out, for 5ට and 5ක.
units: [kg, mg, km, cm, mm, ml, mL]
symbols: [Rs.]
