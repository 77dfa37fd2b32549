task: solver
steps: 99999
minutes: 13
batch: 64
rate: 0.004
model: {embedding: 96, width: 256, dropout: 0.05}
data:
  words: 20000
  sources:
    en: {composed: 24, prose: 5, mawps: 1.5, paramawps: 1.5, multimwp: 1.5, gsm8k: 0.5, multimwp-algebra: 0.3}
    zh: {composed: 24, prose: 3, math23k: 5, ape210k: 2, unbiasedmwp: 2, multimwp: 1, multimwp-algebra: 0.3}
    si: {composed: 24, prose: 5, multimwp: 2.5, sinhala-shenal: 0.2, multimwp-algebra: 0.3}
    ta: {composed: 24, prose: 5, multimwp: 2.5, multimwp-algebra: 0.3}
