# Written by `python -m engine.training temperatures`.
en: 1.25
zh: 1.0
si: 1.0
ta: 2.0
