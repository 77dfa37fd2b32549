# Written by `python -m engine.training calibrate`. engine/checking/verdicts.py explains the fields.
weights:
  bias: -0.8949
  reader: 0.5688
  solver: 0.0247
  sound: 0.091
  idle_number: -0.6874
  operations: -0.0912
agreeing: 0.795222
alone: 0.980818
sound: 0.998
flawed: 0.1
