# Conditions on the frames of engine/training/finishing/ta. resources/frames/en.yaml explains the fields.
example: கமலிடம் 24 மாம்பழங்கள் இருந்தன.
needs: {}
reserved: {}
