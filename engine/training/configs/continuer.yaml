task: continuer
steps: 99999
minutes: 30
batch: 48
rate: 0.005
model: {embedding: 96, spelling: 64, width: 320, backward: 48, reach: 4, speller: 160, dropout: 0.0}
data: {stories: 0.1, sample: 8000}
