task: generator
steps: 8000
batch: 512
rate: 0.003
model: {embedding: 192, width: 256, decoder: 512, dropout: 0.05, adjacent: true, coattention: true}
