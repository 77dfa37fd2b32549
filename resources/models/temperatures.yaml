# Written by `python -m engine.training temperatures`.
en: 0.5
zh: 0.5
si: 1.0
ta: 1.0
