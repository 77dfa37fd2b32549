tuning: 600  # problems kept back from the training split
fewest: 5  # times that a word must occur to be in the vocabulary
beam: 5

solver: {epochs: 20, batch: 64, rate: 0.004, decay: 0.05, model: {embedding: 96, width: 192, dropout: 0.2}}
seeds: {judge: 1, reward: 2, second: 3}  # `second` only helps `reward` to rerank

# Every generator has both phases. Rows with the same network share the first.
likelihood:
  {epochs: 24, batch: 64, rate: 0.005, decay: 0.05, model: {embedding: 128, width: 96, decoder: 256, dropout: 0.2}}
finishing: {epochs: 1, batch: 64, rate: 0.0005, decay: 0.05, data: {beta: 0.5, reinforced: 16}}

neighbours: 12
sampling: {texts: 32, temperature: 0.7, bonuses: [2, 8, 30, 30], enough: 0.9}
# The weights are chosen that have most BLEU-4 + `solved` × the reward solver's answer accuracy on the tuning slice.
reranking: {word: [0.2, 0.3, 0.45], familiarity: [0.5], belief: [24, 80, 240], solved: 0.5}
