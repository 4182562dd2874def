#!/bin/sh
# Draws one grainy picture in each layout that a JPEG can be decoded from at a reduced size. Its sides are
# no multiples of a block, and its contrast is low so that no sample is clipped.
# Needs Debian's imagemagick and libjpeg-turbo-progs.
set -eu
cd "$(dirname "$0")"
t=$(mktemp -d)
trap 'rm -r "$t"' EXIT

convert -seed 1 -size 53x37 plasma: -attenuate 0.6 +noise Gaussian +level 30%,70% -depth 8 "$t/grainy.ppm"
draw() {
	name=$1
	shift
	cjpeg -quality 90 "$@" -outfile "$name.jpg" "$t/grainy.ppm"
}
draw 420
draw 422 -sample 2x1 -optimize
draw 440 -sample 1x2 -optimize
draw 411 -sample 4x1 -optimize
draw 444-finest -sample 1x1 -quality 100
draw 422-in-tall-units -sample 2x2,1x2,1x2 -optimize
draw grey -grayscale -sample 2x2 -optimize
draw restarts -restart 1B -optimize
draw wide-steps -quality 20 -optimize
printf '0;\n1;\n2;\n' >"$t/planes"
draw scan-for-each-plane -scans "$t/planes" -restart 2B -optimize
draw progressive -progressive -restart 3B
printf '0: 0 0 0 2;\n1 2: 0 0 0 0;\n0: 1 63 0 0;\n0: 0 0 2 1;\n0: 0 0 1 0;\n1: 1 63 0 0;\n2: 1 63 0 0;\n' >"$t/means"
draw progressive-by-plane -scans "$t/means"
