# Tamil by sound. The longest spelling that fits is taken. Each letter lists its spellings, the usual one first.
virama: ்
# The vowel, its sign, its spellings.
vowels:
  - [அ, "", a]
  - [ஆ, ா, aa A]
  - [இ, ி, i]
  - [ஈ, ீ, ii I]
  - [உ, ு, u]
  - [ஊ, ூ, uu U]
  - [எ, ெ, e]
  - [ஏ, ே, ee E]
  - [ஐ, ை, ai]
  - [ஒ, ொ, o]
  - [ஓ, ோ, oo O]
  - [ஔ, ௌ, au]
consonants:
  {க: k g K G, ங: nG, ச: s c ch C, ஞ: nY, ட: d t D T, ண: N, த: th dh, ந: w, ப: p b f P B F, ம: m M, ய: y Y,
   ர: r, ல: l, வ: v V, ழ: zh z Z, ள: L, ற: R, ன: n W, ஜ: j J, ஷ: sh Sh, ஸ: S, ஹ: h H, ஶ: SH, க்ஷ: x X,
   ங்க: ng ngk ngg, ஞ்ச: nj njs njc njch nch, ண்ட: nd, ந்த: nth ndh, ன்ற: ndr, ற்ற: tr}
# At the start of a word.
initial: {n: ந, nj: ஞ, gn: ஞ}
marks: {ஃ: q Q, ஸ்ரீ: sri Sri srii Srii}
# Within a word, this key keeps two letters apart.
separator: _
joiner: ""
joining: {}
# A loose spelling and the right one are the same after these changes to their lower-case letters.
loosening:
  - [_, ""]
  - [w, n]
  - ["^(ny|nj|gn)", n]
  - [x, ks]
  - ["zh?", l]
  - [ndr, nr]
  - ["t+r", r]
  - ["(?<=[tdcs])h", ""]
  - ["[gh]", k]
  - [d, t]
  - ["[bf]", p]
  - ["[cj]", s]
  - ['(.)\1+', '\1']
# These keys stay Latin: `units` after a number, `symbols` anywhere. m and l are left out, for 5ம் and 5ல்.
units: [kg, mg, km, cm, mm, ml, mL, g, L]
symbols: [Rs]
