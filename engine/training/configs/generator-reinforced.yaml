task: generator
start: resources/models/generator.safetensors
steps: 200
batch: 48
rate: 0.00005
model: {embedding: 192, width: 256, decoder: 512, dropout: 0.0, adjacent: true, coattention: true}
data: {beta: 0.5, solver: resources/models/solver.safetensors}
