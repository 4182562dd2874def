package model

import "strings"

// passphraseWords are 256 words of a child's first English, many of which Korean has borrowed. None
// starts another, so that two passphrases differ even with their spaces left out.
var passphraseWords = strings.Fields(`
	album angel animal apple arrow baby bacon bag bamboo banana band bank basket bed bell belt bench bike bird black boat
	book boot bottle box boy brave brick brush bubble bucket bus butter cabin cactus cake camel camera camp candle candy
	card carrot cat chair cheese cherry chicken city class clock cloud club coat coconut coffee comic cookie corn cow crab
	crayon cream crown cup dance desk diamond dinner dish doctor dog doll dolphin door dragon dream dress drink drum duck
	eagle egg elbow family farm film finger fish flag forest fork fox frog fruit funny game garden garlic gift girl glass
	glove goat gold golf gorilla grape grass green hammer hand happy hat helmet hero hill hippo home honey hotel house ink
	jacket jam jelly jump jungle king kitchen kitten kiwi koala ladder lake lamp leaf lemon letter lion lucky lunch magic
	magnet mango map market mask melon milk mint mirror monkey moon morning motor mouse movie muffin music napkin nest
	noodle number nurse octopus olive onion open orange oven owl panda paper park party pasta peach peanut pencil penguin
	pepper piano picnic pillow pilot pink pizza planet plum pocket pond pony potato pumpkin puppy purple puzzle queen
	rabbit radio rainbow ribbon rice river robot rocket salad salt sand school sheep shirt shop silver sister skate sky
	smile snack snow soap sofa song soup spider spoon spring star stone sugar summer table taxi tennis tent tiger toast
	tomato tower train tree truck tulip turtle uncle video violin water window winter wolf yellow yoga zebra zoo`)
