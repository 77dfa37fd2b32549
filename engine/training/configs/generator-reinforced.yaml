task: generator
start: resources/models/generator.safetensors
steps: 100
batch: 32
rate: 0.00005
model: {embedding: 160, width: 128, decoder: 384, dropout: 0.0, adjacent: true, coattention: true}
data: {beta: 0.5, solver: resources/models/solver.safetensors}
