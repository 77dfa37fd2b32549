# An LSTM over characters alone.
task: characters
steps: 420
batch: 32
rate: 0.01
model: {embedding: 48, width: 256, dropout: 0.2}
