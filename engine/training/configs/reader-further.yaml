# Carries on from the bundled reader on a CPU. The lowest layers stay as they are, which saves a fifth of the time.
task: reader
start: resources/models/reader.safetensors
steps: 99999
minutes: 100
batch: 64
rate: 0.00014
warmup: 0.02
decay: 0.05
seed: 3
model: {dropout: 0.05}
data:
  frozen: 3
  parts: 4
  new: "*/[c-z]*"
  sources:
    en: {composed: 6, finished: 3, prose: 5, new-prose: 33, mawps: 1.2, paramawps: 1.2, multimwp: 1.2, gsm8k: 2, multimwp-algebra: 0.2, mistakes: 0.1}
    zh: {composed: 6, finished: 3, prose: 1.5, new-prose: 7, math23k: 7, ape210k: 2.5, unbiasedmwp: 1, multimwp: 0.2, multimwp-algebra: 0.1, mistakes: 0.1}
    si: {composed: 6, finished: 3, prose: 2.5, new-prose: 5, multimwp: 0.4, sinhala-shenal: 0.1, multimwp-algebra: 0.1, mistakes: 0.1}
    ta: {composed: 6, finished: 3, prose: 2.5, new-prose: 5, multimwp: 0.4, multimwp-algebra: 0.1, mistakes: 0.1}
  flawed: {composed: 0.15, finished: 0.1, prose: 0.1, new-prose: 0.06, mistakes: 0, other: 0.08}
