# The numbers that may be added to a tutor's opening, by the letter that the model writes. See docs/finishing.md.
#
# share     its range as a share of the opening's number for the same noun, or of a usual amount where there is none
# range     its own range; with `share`, its limits
# step      what it is a multiple of, with `range`
# times     how many times the opening's number for the same noun it is, exactly
# of        its noun's `price`, or what its container `holds`
# choices   a quantity of quantities.yaml whose choices it is drawn from

n: &like {share: [0.15, 1.5]}
m: *like
j: *like
u: {share: [0.03, 0.3], range: [2, 500]}  # a small part
s: {share: [0.3, 0.7]}  # a middling part
z: {share: [0.75, 0.97]}  # a little less
w: {share: [1.15, 2]}  # a greater amount
v: {times: [3, 9]}
f: &few {range: [2, 9]}
g: *few
k: {range: [3, 5]}
i: {range: [10, 45]}
l: {range: [10, 60], step: 5}
y: {range: [120, 900], step: 10}
h: {of: holds}
p: &price {of: price}
o: *price
t: {choices: tender}
q: {choices: fraction}
r: {choices: discount}
