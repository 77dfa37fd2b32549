# All three embeddings, and attention on numbers and units.
task: words
steps: 280
batch: 32
rate: 0.01
model: {embedding: 48, spelling: 48, width: 96, backward: 32, speller: 96, dropout: 0.2,
        characters: true, attention: true}
