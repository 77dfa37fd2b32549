# The words on a sheet; docs/printing.md describes each entry.
font: sinhala
script: Sinh
tag: si-LK
sample: "කොපමණ ප්\u200Dරමාණය"
title: ගණිත වාචික ගැටලු
instructions: එක් එක් ගැටලුව හොඳින් කියවන්න. විසඳන ආකාරය දක්වා පිළිතුර ලියන්න.
name: "නම:"
date: "දිනය:"
answer: "පිළිතුර:"
key: "පිළිතුරු පත්\u200Dරය"
version: "{label} පත්\u200Dරය"
page: පිටුව {page} / {pages}
before_number: [රු., රු, රුපියල්, ශත]
after_number: []
