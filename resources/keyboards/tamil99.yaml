# The Tamil99 layout, by the keys of a US keyboard.
vowels: {a: அ, q: ஆ, s: இ, w: ஈ, d: உ, e: ஊ, g: எ, t: ஏ, r: ஐ, c: ஒ, x: ஓ, z: ஔ, f: ்}
signs: {a: "", q: ா, s: ி, w: ீ, d: ு, e: ூ, g: ெ, t: ே, r: ை, c: ொ, x: ோ, z: ௌ, f: ்}
consonants:
  {h: க, b: ங, "[": ச, "]": ஞ, o: ட, p: ண, l: த, ";": ந, j: ப, k: ம, "'": ய, m: ர, n: ல, v: வ, "/": ழ,
   y: ள, u: ற, i: ன}
grantha: {Q: ஸ, W: ஷ, E: ஜ, R: ஹ, T: க்ஷ, U: ஶ}
marks: {F: ஃ, Y: ஸ்ரீ}
# The first of each pair takes the pulli by itself, as does the first of a doubled consonant.
pairs: [ஙக, ஞச, ணட, நத, மப, னற]
punctuation:
  {O: "[", P: "]", K: '"', L: ":", ":": ";", '"': "'", M: "/",
   A: ௹, S: ௺, D: ௸, Z: ௳, X: ௴, C: ௵, V: ௶, B: ௷}
# These keys stay Latin: `units` after a number, `symbols` anywhere.
units: [kg, mg, km, cm, mm, ml, mL, g, m]
symbols: [Rs.]
