# The words on a sheet; docs/printing.md describes each entry.
font: tamil
script: Taml
tag: ta-IN
sample: கொடுத்தார்
title: கணித வார்த்தைக் கணக்குகள்
instructions: கவனமாக வாசித்து, செய்முறையைக் காட்டி, விடையை எழுதவும்.
name: "பெயர்:"
date: "தேதி:"
answer: "விடை:"
key: விடைகள்
version: வினாத்தாள் {label}
page: பக்கம் {page} / {pages}
before_number: [ரூ., ரூ]
after_number: [கி.கி., கி.மீ., செ.மீ., மீ., மி.லி.]
