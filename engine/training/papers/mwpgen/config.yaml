tuning: 600  # problems kept back from the training split
fewest: 5  # times that a word must occur to be in the vocabulary
beam: 5

solver: {epochs: 20, batch: 64, rate: 0.004, decay: 0.05, model: {embedding: 96, width: 192, dropout: 0.2}}
seeds: {judge: 1, reward: 2}

# Every generator has both phases. Rows with the same network share the first.
likelihood: {epochs: 11, batch: 64, rate: 0.005, decay: 0.05, model: {embedding: 128, width: 96, decoder: 256, dropout: 0.1}}
finishing: {epochs: 1, batch: 64, rate: 0.0005, decay: 0.05, data: {beta: 0.5, reinforced: 24}}

sampling: {count: 48, floor: 0.02}
# The pair of weights is chosen that has most BLEU-4 + `solved` × the reward solver's answer accuracy.
reranking: {word: [0.4, 0.6, 0.8, 1.0], belief: [4, 8, 16, 32], solved: 0.25}
