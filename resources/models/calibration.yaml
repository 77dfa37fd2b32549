# Written by `python -m engine.training calibrate`. engine/checking/verdicts.py explains the fields.
weights:
  bias: -0.448
  in_en: -0.3627
  in_zh: -0.0104
  in_si: -0.0084
  in_ta: -0.0664
  length: -0.3285
  numbers: -0.1457
  divides_evenly: 0.5711
  broken: -1.5474
  reader: 0.4933
  solver: -0.0072
  sound: 0.4717
  idle_number: -0.4144
  operations: -0.0839
agreeing: 0.781328
alone: 0.931845
sound: 0.99
flawed: 0.1
