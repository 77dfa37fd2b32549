# What stories assume of a teacher's own word, by its kind. The fields are those of concepts.yaml.
# `with` names the settings in which it may stand. Its price is used only where no story without one fits.
# A `guessed` thing may be a bead or a bicycle, so a child has few, and warehouses and full boxes are a last resort.
thing: {kind: thing, is: [guessed, treat], price: [30, 150], most: 36, in: {box: [4, 12]}, with: [market, school_fair]}
food: {kind: thing, is: [eaten, spoils, treat], price: [20, 200], most: 60, in: {box: [4, 24], basket: [4, 24]}, with: [market]}
weighed: {kind: stuff, is: [used, treat], measure: mass, price: [150, 900], most: 60, in: {bag: [1, 10], sack: [10, 50]}, with: [market]}
liquid: {kind: stuff, is: [used, treat], measure: liquid, price: [200, 900], most: 60, in: {bottle: [1, 5], can: [2, 20]}, with: [market]}
length: {kind: stuff, is: [used], measure: length, price: [20, 400], most: 100, with: [market]}
animal: {kind: animal, most: 100, with: [park]}
people: {kind: crowd, is: [organised], most: 300, in: {group: [2, 15], team: [4, 15], van: [6, 15], bus: [30, 55]}, with: [park, museum]}
