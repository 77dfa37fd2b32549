# Written by `python -m engine.training calibrate`. engine/checking/verdicts.py explains the fields.
weights:
  bias: -0.7819
  in_en: -0.5092
  in_zh: -0.0055
  in_si: -0.1279
  in_ta: -0.1392
  length: -0.2615
  numbers: -0.1277
  divides_evenly: 0.5483
  broken: -1.4325
  reader: 0.4705
  solver: -0.0172
  sound: 0.4398
  idle_number: -0.4072
  operations: -0.0938
agreeing: 0.775191
alone: 0.919385
sound: 0.99
flawed: 0.1
