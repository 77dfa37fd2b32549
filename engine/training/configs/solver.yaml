task: solver
steps: 8000
batch: 512
rate: 0.003
model: {embedding: 96, width: 256, dropout: 0.25}
data:
  words: 20000
  sources:
    en: {composed: 12, prose: 5, mawps: 1.5, paramawps: 1.5, multimwp: 1.5, gsm8k: 1.5, multimwp-algebra: 0.3}
    zh: {composed: 12, prose: 3, math23k: 10, ape210k: 2, unbiasedmwp: 2, multimwp: 1, multimwp-algebra: 0.3}
    si: {composed: 12, prose: 5, multimwp: 2.5, sinhala-shenal: 0.2, multimwp-algebra: 0.3}
    ta: {composed: 12, prose: 5, multimwp: 2.5, multimwp-algebra: 0.3}
