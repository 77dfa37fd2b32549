# Carries on from the bundled reader on a CPU. The lowest layers stay as they are, which saves a fifth of the time.
task: reader
start: resources/models/reader.safetensors
blend: 0.4
steps: 1400
batch: 64
rate: 0.00016
warmup: 0.03
decay: 0.05
seed: 2
model: {dropout: 0.05}
data:
  frozen: 3
  parts: 4
  new: "*/[c-z]*"
  sources:
    en: {composed: 4, finished: 3, prose: 4, new-prose: 27, mawps: 0.7, paramawps: 0.7, multimwp: 0.7, gsm8k: 1.5, multimwp-algebra: 0.2, mistakes: 0.1}
    zh: {composed: 4, finished: 3, prose: 1.5, new-prose: 8, math23k: 6, ape210k: 1.5, unbiasedmwp: 0.8, multimwp: 0.2, multimwp-algebra: 0.1, mistakes: 0.1}
    si: {composed: 4, finished: 3, prose: 3, new-prose: 8, multimwp: 0.5, sinhala-shenal: 0.1, multimwp-algebra: 0.1, mistakes: 0.1}
    ta: {composed: 4, finished: 3, prose: 3, new-prose: 8, multimwp: 0.5, multimwp-algebra: 0.1, mistakes: 0.1}
  flawed: {composed: 0.25, prose: 0.15, new-prose: 0.08, mistakes: 0, other: 0.1}
