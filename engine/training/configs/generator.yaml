task: generator
steps: 99999
minutes: 30
batch: 64
rate: 0.004
model: {embedding: 160, width: 128, decoder: 384, dropout: 0.0, adjacent: true, coattention: true}
