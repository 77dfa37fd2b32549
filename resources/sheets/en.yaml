# The words on a sheet; docs/printing.md describes each entry.
font: latin
script: Latn
tag: en-US
sample: "Nimal has 12 mangoes."
title: Word Problems
instructions: Read each problem carefully. Show your working, then write the answer.
name: "Name:"
date: "Date:"
answer: "Answer:"
key: Answer Key
version: Version {label}
page: Page {page} of {pages}
before_number: [Rs., Rs, LKR, INR, No.]
after_number: [kg, g, mg, km, m, cm, mm, l, L, ml, mL, lb, oz, ft, mi, km/h, m², cm², m³, cm³, a.m., p.m., "%"]
