# Written by `python -m engine.training calibrate`. engine/checking/verdicts.py explains the fields.
weights:
  bias: -0.8388
  in_en: -0.5099
  in_zh: 0.1034
  in_si: -0.0843
  in_ta: -0.348
  length: -0.2545
  numbers: -0.2198
  divides_evenly: 0.9064
  broken: -1.6067
  reader: 0.3895
  solver: -0.0096
  sound: 0.3882
  idle_number: -0.656
  operations: -0.063
agreeing: 0.856733
alone: 0.964855
sound: 0.995
flawed: 0.1
