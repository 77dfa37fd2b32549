task: reader
steps: 7000
batch: 256
rate: 0.0004
warmup: 0.05
decay: 0.05
data:
  sources:
    en: {composed: 8, prose: 14, mawps: 2, paramawps: 2, multimwp: 2, gsm8k: 4.5, multimwp-algebra: 0.5, mistakes: 0.2}
    zh: {composed: 7, prose: 6, math23k: 15, ape210k: 3.5, unbiasedmwp: 2.5, multimwp: 1, multimwp-algebra: 0.4, mistakes: 0.2}
    si: {composed: 8, prose: 10, multimwp: 2, sinhala-shenal: 0.2, multimwp-algebra: 0.4, mistakes: 0.2}
    ta: {composed: 8, prose: 10, multimwp: 2, multimwp-algebra: 0.4, mistakes: 0.2}
  flawed: {composed: 0.28, prose: 0.12, mistakes: 0, other: 0.13}
