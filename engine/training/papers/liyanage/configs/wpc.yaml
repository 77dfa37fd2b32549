# Word, part-of-speech and character embeddings.
task: words
steps: 280
batch: 32
rate: 0.01
model: {embedding: 48, spelling: 48, width: 96, backward: 32, speller: 96, dropout: 0.2,
        characters: true, attention: false}
