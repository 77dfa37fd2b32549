# Places and occasions of children's lives. `with` lists the concepts that belong there: things and stuff that a person
# has, gets or shares there, and animals and crowds of which "There were 12 ... at this place" is natural.
# `most` caps those animals and crowds. `regions` is absent when the setting holds everywhere.
#   once: it lasts one day
#   shop: things are bought there    fenced: its animals do not come and go as they like
#   organised: people there are put into groups    outing: they ride there together    daily: they come every day
#   open: animals have room to move in groups    water: they can swim away
market: {is: [shop, fenced, daily], with: [mango, apple, orange, pear, tangerine, fig, banana, pomegranate, pineapple, watermelon, melon, pumpkin, coconut, tomato, potato, onion, carrot, lemon, egg, rice, pepper, cinnamon, person, customer]}
fruit_stall: {is: [shop], most: 25, with: [mango, apple, orange, guava, pear, peach, plum, tangerine, apricot, fig, passion_fruit, mangosteen, sapodilla, banana, kiwi, strawberry, cherry, lychee, grape, pomegranate, pineapple, papaya, watermelon, melon, fruit]}
orchard: {most: 60, with: [mango, apple, orange, guava, pear, peach, plum, tangerine, persimmon, apricot, fig, strawberry, rambutan, rose_apple, grape, gooseberry, blueberry, pomegranate, avocado, wood_apple, custard_apple, dragon_fruit, star_fruit, fruit, worker]}
harvest: {most: 80, with: [mango, apple, orange, banana, pineapple, watermelon, melon, pomelo, jackfruit, durian, pumpkin, breadfruit, coconut, tomato, potato, sweet_potato, corn_cob, cabbage, sugarcane, rice, maize, millet, soya, vegetables, farmer]}  # at harvest time
picnic: {is: [once], most: 60, with: [mango, apple, orange, banana, strawberry, grape, peanut, cashew_nut, almond, date, raisin, bun, cookie, sandwich, burger, sausage, biscuit, lunch_box, paper_cup, paper_plate, drinking_straw, napkin, toothpick, mat, orange_juice]}
supermarket: {is: [shop, daily], with: [apple, orange, pear, banana, peanut, walnut, cashew_nut, almond, date, raisin, egg, bread_loaf, toffee, rice, chickpeas, sesame, oats, sugar, flour, washing_powder, tea_leaves, coffee_beans, milk, apple_juice, customer]}
garden: {is: [open], most: 60, with: [pumpkin, flower, rose, lily, carnation, daisy, chrysanthemum, orchid, sunflower, jasmine_flower, marigold, hibiscus, tree_seedling, plant, rose_plant, seed, sunflower_seed, bean_seed, pumpkin_seed, flowerpot, watering_can, spade, water, bird, butterfly, ant, spider]}
new_year: {with: [tangerine, spring_roll, dumpling, kavum, kokis, aluwa, laddu, murukku, jalebi, gulab_jamun, modak, sweet, calendar, greeting_card, sarong, clay_pot, sparkler, rice, green_gram, sugar, flour, rice_flour, jaggery, treacle, child]}  # the New Year festival
canteen: {is: [shop, daily], most: 120, with: [banana, bun, sandwich, pancake, waffle, burger, hot_dog, taco, sausage, spring_roll, vadai, samosa, cutlet, patty, idli, dosa, roti, hopper, mango_juice, fruit_juice, soya_milk, buttermilk, tea, soup, pupil]}
farm: {is: [fenced, open], most: 500, with: [pumpkin, carrot, corn_cob, egg, hoe, wheat, maize, honey, cotton, hay, fertiliser, animal_feed, milk, diesel, hen, chick, rooster, duck, duckling, cow, goat, horse, donkey, pig, pony, sheep, lamb]}
coconut_estate: {regions: [LK, IN], with: [coconut, king_coconut, coconut_seedling, fertiliser, coconut_oil, worker]}
beach: {is: [outing, daily, water, open], with: [king_coconut, ice_cream, ice_lolly, chocolate_bar, seashell, pebble, kite, ball, hat, towel, umbrella, sand, turtle, starfish, crab, seagull, child, person, tourist]}
vegetable_patch: {with: [tomato, potato, onion, carrot, lemon, beetroot, bell_pepper, sweet_potato, mushroom, chilli, cucumber, aubergine, radish, bitter_gourd, corn_cob, cabbage, cauliflower, turnip, peas, beans, okra, spinach, ginger, leeks, manioc]}
kitchen: {most: 10, with: [tomato, potato, onion, carrot, lemon, lime, chilli, egg, cookie, rice, lentils, garlic, sugar, flour, salt, noodles, pasta, milk_powder, tamarind, jam, water, milk, cooking_oil, vinegar, soy_sauce]}
forest: {most: 60, is: [open], with: [mushroom, chestnut, feather, leaf, pine_cone, acorn, stone, stick, parrot, bird, sparrow, crow, swallow, butterfly, snail, squirrel, deer, monkey]}
bakery: {is: [shop, daily], most: 30, with: [egg, bun, cupcake, doughnut, muffin, cookie, tart, bagel, brownie, pastry, cake, pizza, pie, bread_loaf, sugar, flour, butter, cheese, milk, customer]}
poultry_farm: {is: [fenced, open], with: [egg, duck_egg, maize, animal_feed, hen, chick, rooster, turkey, duck, duckling, goose]}
tea_party: {is: [once], most: 40, with: [bun, cupcake, doughnut, muffin, cookie, tart, bagel, pastry, sandwich, vadai, samosa, cutlet, idli, dosa, roti, string_hopper, puri, steamed_bun, wonton, biscuit, cup, saucer, teapot, sugar, tea]}
birthday_party: {is: [once], most: 50, with: [cupcake, cookie, cake, pizza, toffee, sweet, lollipop, biscuit, chocolate, marshmallow, wafer, sticker, invitation, party_hat, toy, balloon, gift, paper_cup, paper_plate, drinking_straw, napkin, candle, orange_juice, fruit_juice]}
school_fair: {is: [shop], with: [cupcake, doughnut, cookie, brownie, ticket, bracelet, mask, puppet, party_hat, hand_fan, necklace, paper_bag, lemonade, pupil, parent]}
school_trip: {is: [once, organised, outing], most: 300, with: [sandwich, biscuit, water_bottle, map, photo, cap, backpack, fruit_juice, petrol, pupil, boy, girl, teacher]}
baseball_game: {regions: [US], with: [hot_dog, baseball_card, baseball, baseball_bat, jersey, cap, lemonade, spectator]}
temple_fair: {is: [shop, daily], regions: [LK, IN], with: [vadai, laddu, modak, hand_fan, garland, flower, lotus, jasmine_flower, frangipani, bangle, clay_lamp, incense_stick, person, drummer]}
spring_festival: {regions: [CN], with: [dumpling, tangyuan, rice_cake, sweet, lantern, paper_cutting, chinese_knot, red_envelope, sparkler, flour, child]}
sweet_shop: {is: [shop], most: 40, with: [kavum, kokis, aluwa, laddu, murukku, jalebi, gulab_jamun, modak, toffee, sweet, lollipop, biscuit, chocolate, marshmallow, wafer, cracker, jelly_bean, pretzel, ice_cream, ice_lolly, chocolate_bar, candy_cane, sugar]}
deepavali: {regions: [LK, IN], with: [laddu, murukku, jalebi, gulab_jamun, sweet, marigold, sari, clay_lamp, sparkler, incense_stick, child]}
pongal: {regions: [LK, IN], with: [murukku, garland, clay_pot, sugarcane, rice, green_gram, jaggery, milk, child]}
mid_autumn: {most: 100, regions: [CN], with: [mooncake, lantern, sesame, flour, child, pomelo]}
dragon_boat_festival: {is: [organised], regions: [CN], with: [zongzi, rice, person, rower, spectator, flag, drum, duck_egg]}
thanksgiving: {is: [once], most: 30, regions: [US], with: [pie, flour, butter, apple_juice, person, pumpkin, apple, potato, corn_cob]}
funfair: {is: [shop, daily], with: [lollipop, ice_cream, ice_lolly, chocolate_bar, ticket, pinwheel, mask, toy, balloon, prize, child, adult]}
camp: {is: [organised, outing], most: 200, with: [marshmallow, badge, stick, blanket, pole, torch, tent, sleeping_bag, backpack, compass, fishing_rod, water, rope, child, scout]}
classroom: {is: [organised], most: 45, with: [pencil, pen, eraser, crayon, sharpener, marker, colour_pencil, highlighter, paintbrush, fountain_pen, paper_clip, drawing_pin, rubber_band, chalk_stick, label, ruler, exercise_book, notebook, drawing_book, book, sticker, chair, pupil]}
stationery_shop: {is: [shop], most: 40, with: [pencil, pen, eraser, crayon, sharpener, marker, colour_pencil, highlighter, paintbrush, fountain_pen, paper_clip, drawing_pin, rubber_band, chalk_stick, label, ruler, exercise_book, notebook, diary, protractor, set_square, pencil_case, abacus, globe, sticker]}
exam: {most: 45, with: [pencil, pen, eraser, ruler, certificate, pupil]}
office: {most: 40, with: [pen, paper_clip, drawing_pin, rubber_band, chalk_stick, label, notebook, folder, envelope, calculator, stapler, paper_sheet, tape]}
art_class: {is: [organised], most: 40, with: [crayon, marker, colour_pencil, paintbrush, drawing_book, paper_sheet, paper_flower, drawing, painting, poster, clay_model, clay, pupil]}
post_office: {most: 40, with: [envelope, newspaper, leaflet, stamp, postcard, letter, invitation, parcel]}
craft_class: {is: [organised], most: 40, with: [glue_stick, paper_sheet, bead, button, greeting_card, bookmark, paper_flower, bracelet, paper_star, paper_boat, paper_plane, pinwheel, mask, puppet, party_hat, hand_fan, necklace, paper_bag, lantern, bow, clay, ribbon, string, wool, pupil]}
sports_meet: {is: [organised, outing], with: [water_bottle, flag, whistle, skipping_rope, beanbag, netball, hoop, medal, trophy, certificate, prize, water, orange_juice, rope, pupil, boy, girl, runner, spectator, player]}
library: {is: [daily], most: 80, with: [book, storybook, picture_book, comic, magazine, textbook, novel, dictionary, colouring_book, song_book, atlas, newspaper, leaflet, bookmark, pupil, child, reader]}
bookshop: {is: [shop, daily], most: 40, with: [book, storybook, picture_book, comic, magazine, textbook, novel, dictionary, colouring_book, song_book, atlas, customer]}
book_fair: {is: [shop, outing, daily], with: [book, storybook, picture_book, comic, magazine, textbook, novel, dictionary, colouring_book, song_book, atlas, leaflet, bookmark, pupil, visitor]}
concert: {is: [once, organised], with: [song_book, ticket, chair, drum, flute, guitar, violin, tambourine, harmonica, bell, parent, dancer, singer]}  # a school concert
recycling_drive: {is: [organised], with: [newspaper, bottle_cap, plastic_bottle, empty_can, glass_bottle, waste_paper, pupil, volunteer]}
hobby_club: {is: [organised], most: 50, with: [sticker, stamp, picture_card, photo, postcard, baseball_card, football_card, marble, bead, button, coin, badge, key_ring, bottle_cap, magnet, feather, seashell, child]}
wedding: {is: [once, outing], with: [photo, invitation, garland, gift, flower, rose, plate, chair, guest]}
museum: {is: [organised, outing, daily], most: 400, with: [postcard, coin, ticket, painting, pupil, adult, tourist, visitor]}
playground: {is: [organised, daily], most: 120, with: [marble, paper_boat, paper_plane, pinwheel, spinning_top, yo_yo, whistle, building_block, ball, skipping_rope, tennis_ball, table_tennis_ball, shuttlecock, cricket_ball, baseball, beanbag, frisbee, hoop, child, boy, girl]}
toy_shop: {is: [shop], most: 40, with: [marble, kite, toy, toy_car, doll, teddy_bear, toy_robot, toy_train, toy_plane, toy_boat, jigsaw_puzzle, toy_dinosaur, rattle, spinning_top, yo_yo, whistle, building_block, balloon, ball, child]}
tailor_shop: {most: 40, with: [button, shirt, skirt, dress, apron, school_uniform, needle, safety_pin, zip, thread_reel, ribbon, cloth, lace, silk]}
gift_shop: {is: [shop], most: 40, with: [key_ring, greeting_card, bookmark, paper_flower, bracelet, paper_star, paper_crane, necklace, gift, hair_clip, hair_band, bangle, ring, comb, bow, umbrella, watch, purse, handbag, clock, photo_frame, mirror, ribbon, wrapping_paper]}
science_fair: {is: [organised], with: [magnet, poster, battery, light_bulb, compass, magnifying_glass, test_tube, thermometer, wire, pupil, visitor]}
park: {most: 60, is: [daily, open], with: [feather, pebble, leaf, stone, stick, kite, ball, hoop, bicycle, kick_scooter, flower, birdseed, duck, pigeon, dog, bird, sparrow, crow, butterfly, bee, dragonfly, ladybird, squirrel, child, adult]}
river: {most: 60, is: [water, open], with: [pebble, stone, fishing_rod, duck, frog, swan]}
cinema: {is: [daily], most: 400, with: [ticket, adult, person, child, ice_cream, chocolate_bar]}
railway_station: {is: [daily], with: [person, passenger, newspaper, magazine, tourist, sandwich]}
christmas: {regions: [LK, IN, US], with: [greeting_card, paper_star, gift, candle, bell, ornament, candy_cane, ribbon, wrapping_paper, child]}
kite_festival: {with: [kite, string, child, person, paper_sheet, ribbon, balloon, ice_cream]}
vesak: {regions: [LK], with: [lantern, flag, flower, lotus, frangipani, candle, clay_lamp, incense_stick, coconut_oil, string, child, person]}
parade: {is: [once, organised], with: [flag, balloon, drum, scout, person, dancer, drummer]}
sports_shop: {is: [shop], most: 40, with: [ball, skipping_rope, tennis_ball, table_tennis_ball, shuttlecock, cricket_ball, beanbag, frisbee, football, basketball, volleyball, racket, table_tennis_bat, helmet, hockey_stick, jersey, hoop, bicycle, skateboard, kick_scooter, tent, sleeping_bag, backpack, compass, fishing_rod]}
cricket: {regions: [LK, IN], with: [tennis_ball, cricket_ball, cricket_bat, helmet, jersey, cap, fruit_juice, spectator, ticket, flag, ball]}  # a match
table_tennis: {is: [organised], most: 200, with: [table_tennis_ball, table_tennis_bat, player, medal, spectator, water_bottle]}  # a match
badminton: {is: [organised], most: 200, with: [shuttlecock, racket, player, medal, spectator, water_bottle]}  # a match
football_match: {with: [football, jersey, spectator, flag, medal, ticket, water_bottle]}
basketball_game: {with: [basketball, jersey, spectator, medal, ticket, water_bottle]}
volleyball_match: {with: [volleyball, jersey, spectator, medal, water_bottle, flag]}
prize_giving: {is: [once], with: [medal, trophy, certificate, prize, pupil, teacher, parent, book, storybook]}
swimming_pool: {is: [organised, daily], most: 60, with: [medal, towel, swimming_cap, water, child, swimmer]}
flower_shop: {is: [shop], most: 40, with: [flower, rose, lily, carnation, tulip, daisy, chrysanthemum, orchid, anthurium, daffodil, peony, sunflower, lotus, water_lily]}
lake: {most: 120, is: [outing, daily, water, open], with: [lotus, water_lily, fishing_rod, duck, duckling, goose, frog, swan, bird, egret, dragonfly, tourist]}
plant_nursery: {is: [shop], with: [tree_seedling, plant, rose_plant, tomato_plant, chilli_plant, mango_seedling, coconut_seedling, banana_plant, tea_plant, pine_seedling, apple_seedling, bamboo_plant, strawberry_plant, cactus, seed, sunflower_seed, bean_seed, pumpkin_seed, flowerpot, watering_can, spade, hoe, rake, fertiliser, compost]}
tree_planting: {is: [once, organised, outing], most: 300, with: [tree_seedling, mango_seedling, coconut_seedling, pine_seedling, apple_seedling, willow_seedling, spade, compost, soil, water, pupil, scout, volunteer]}
tea_estate: {is: [organised], regions: [LK, IN, CN], with: [tea_plant, hoe, tea_leaves, fertiliser, tourist, worker, tree_seedling]}
clothes_shop: {is: [shop], most: 40, with: [shirt, t_shirt, skirt, dress, cap, hat, scarf, sweater, jacket, raincoat, towel, handkerchief, belt, tie, sari, sarong, apron, swimming_cap, school_uniform, cloth, customer]}
home_shop: {is: [shop], most: 40, with: [cup, glass, mug, saucer, plate, spoon, fork, ladle, chair, stool, teapot, saucepan, broom, pillow, cushion, bedsheet, curtain, table_lamp, tablecloth, soap_bar, toothbrush, sponge, matchbox, clothes_hanger, clothes_peg]}  # a shop for household goods
clean_up: {is: [once, organised], most: 150, with: [broom, dustbin, plastic_bottle, empty_can, glass_bottle, waste_paper, pupil, scout, volunteer]}  # a day of volunteer cleaning
hardware_shop: {is: [shop], most: 40, with: [nail, screw, bolt, hook, brick, roof_tile, floor_tile, plank, pole, hammer, screwdriver, padlock, key, torch, sand, cement, paint, rope, wire, pipe]}
music_class: {is: [organised], most: 40, with: [drum, flute, guitar, violin, tambourine, harmonica, bell, pupil]}
paddy_field: {is: [open], regions: [LK, IN, CN], with: [rice, paddy, fertiliser, water, diesel, buffalo, frog, egret, dragonfly, farmer, tadpole]}
dairy_farm: {is: [fenced, open], with: [butter, cheese, hay, animal_feed, milk, cow, calf, goat]}
zoo: {is: [fenced, organised, outing, daily], with: [animal_feed, parrot, elephant, deer, monkey, giraffe, zebra, lion, tiger, bear, panda, peacock, penguin, camel, crocodile, kangaroo, tortoise, child, adult, visitor, ticket]}
pet_shop: {is: [fenced], most: 80, with: [animal_feed, birdseed, rabbit, hamster, parrot, pigeon, lovebird, dog, cat, puppy, kitten, fish, goldfish, carp]}
fishing_harbour: {is: [fenced], with: [dried_fish, petrol, diesel, rope, seagull, fisherman]}
aquarium_visit: {is: [fenced, organised, outing, daily, open], with: [fish, goldfish, dolphin, turtle, starfish, seahorse, crab, child, visitor, carp, prawn, tadpole]}  # a public aquarium
safari: {is: [organised, outing, daily, open], regions: [LK, IN], with: [elephant, deer, monkey, bear, peacock, crocodile, tourist, buffalo, photo]}  # a wildlife park
school_van: {with: [school_bag, water_bottle, sticker, toffee, storybook]}  # the ride to school
bus_station: {is: [outing, daily], with: [passenger, tourist, newspaper, person, adult, water_bottle, bun]}
