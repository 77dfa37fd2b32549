# Sinhala by sound. The longest spelling that fits is taken. Each letter lists its spellings, the usual one first.
virama: ්
# The vowel, its sign, its spellings.
vowels:
  - [අ, "", a]
  - [ආ, ා, aa]
  - [ඇ, ැ, A ae]
  - [ඈ, ෑ, AA Aa aee]
  - [ඉ, ි, i]
  - [ඊ, ී, ii I]
  - [උ, ු, u]
  - [ඌ, ූ, uu U]
  - [ඍ, ෘ, Ru]
  - [ඎ, ෲ, Ruu]
  - [එ, ෙ, e]
  - [ඒ, ේ, ee E]
  - [ඓ, ෛ, ai]
  - [ඔ, ො, o]
  - [ඕ, ෝ, oo O]
  - [ඖ, ෞ, au]
consonants:
  {ක: k c, ඛ: kh K, ග: g, ඝ: gh G, ඞ: X, ඟ: zg nng, ච: ch, ඡ: Ch chh C, ජ: j, ඣ: jh J, ඤ: zk KN, ඥ: zh GN,
   ඦ: zj, ට: t, ඨ: T, ඩ: d, ඪ: D, ණ: N, ඬ: zd nnd, ත: th, ථ: Th thh, ද: dh q, ධ: Dh dhh, න: n,
   ඳ: zdh zq nndh, ප: p, ඵ: ph P, බ: b, භ: bh, ම: m M, ඹ: B zb, ය: y Y, ර: r, ල: l, ව: v w V W, ශ: sh,
   ෂ: Sh S, ස: s, හ: h, ළ: L, ෆ: f F}
initial: {}
marks: {ං: x zn, ඃ: H, "ර්\u200d": R}
# Within a word, one key keeps two letters apart and one joins them.
separator: _
joiner: \
# These join the consonant before them (rakaransaya and yansaya), unless that is one of those listed.
joining: {ර: රලළයණන, ය: රය}
# A loose spelling and the right one are the same after these changes to their lower-case letters.
loosening:
  - ['[_\\]', ""]
  - [q, d]
  - [w, v]
  - ["zk|zh|^[kg]n", n]
  - [zb, mb]
  - ["zn|x|z|ng$", n]
  - ["(?<=[kgcjtdpbs])h+", ""]
  - ["ae+", e]
  - ["(?<=[aeiou])y(?=i)", ""]
  - ["av(?![aeiou])", au]
  - ['(.)\1+', '\1']
  - ["n(?=[gdj])|m(?=b)", ""]
  - [e, a]
# These keys stay Latin: `units` after a number, `symbols` anywhere.
units: [kg, mg, km, cm, mm, ml, mL, g, m, l, L]
symbols: [Rs]
