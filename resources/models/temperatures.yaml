en: 1.0
zh: 1.0
si: 1.0
ta: 1.0
