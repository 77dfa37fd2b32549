# Written by `python -m engine.training temperatures`.
en: 0.75
zh: 1.5
si: 1.25
ta: 1.0
