#!/bin/sh
# Draws the test pictures that Go cannot encode. Each shows the same four coloured quarters, 256x192
# when upright; those named *-alpha have a half-transparent top right and a clear bottom right.
# Needs Debian's imagemagick, libvips-tools, libheif-examples, libavif-bin and webp.
set -eu
cd "$(dirname "$0")"
t=$(mktemp -d)
trap 'rm -r "$t"' EXIT

quarters() {
	convert -size 128x96 \( 'xc:#c83c32' "xc:$1" +append \) \( 'xc:#3250be' "xc:$2" +append \) -append -strip "$3"
}
quarters '#3caa50' '#e6c846' "PNG24:$t/plain.png"
quarters '#3caa5080' '#e6c84600' "PNG32:$t/alpha.png"
convert "$t/plain.png" -strip "PNG48:$t/deep.png"
convert "$t/alpha.png" -strip "PNG64:$t/deep-alpha.png"
convert "$t/plain.png" -rotate 90 -strip "PNG24:$t/turned.png"
convert "$t/plain.png" -flop -strip "PNG24:$t/mirrored.png"
convert "$t/plain.png" -transpose -strip "PNG24:$t/transposed.png"
convert "$t/plain.png" -background black -gravity northwest -extent 320x256 -strip "PNG24:$t/padded.png"
convert "$t/plain.png" -resize '96x72!' -strip "PNG24:$t/small.png"
convert -size 128x96 \( 'xc:#202020' 'xc:#606060' +append \) \( 'xc:#a0a0a0' 'xc:#e0e0e0' +append \) -append -strip "$t/grey.png"
convert "$t/grey.png" -define png:bit-depth=16 -depth 16 -strip "$t/deep-grey.png"
vips icc_transform "$t/plain.png" "$t/p3-profile.png" p3 --input-profile srgb
convert "$t/p3-profile.png" -strip "PNG24:$t/p3.png"

heic() { name=$1 from=$2 && shift 2 && heif-enc -q 70 "$@" -o "$name.heic" "$t/$from.png"; }
heic plain plain
heic narrow small
heic grey grey
heic plain-alpha alpha
heic 10bit deep -b 10
heic 10bit-alpha deep-alpha -b 10
heic 444 plain -p chroma=444
heic untagged-p3 p3 -p chroma=444
heic grey-10bit deep-grey -b 10

avif() { name=$1 from=$2 && shift 2 && avifenc --min 4 --max 8 "$@" "$t/$from.png" "$name.avif" >/dev/null; }
avif plain plain
avif grey grey --yuv 400
avif plain-alpha alpha
avif 10bit-alpha deep-alpha --depth 10
avif bt709-limited plain --cicp 1/1/1 --range limited --yuv 420 --depth 12
avif p3-nclx p3 --cicp 12/13/6
avif p3-grid p3 --cicp 12/13/6 --grid 2x2
avif turned turned --irot 1
avif mirrored mirrored --imir 1
avif transposed transposed --irot 1 --imir 0
avif cropped padded --crop 0,0,256,192

cwebp -quiet -q 90 "$t/plain.png" -o lossy.webp
cwebp -quiet -q 90 "$t/alpha.png" -o lossy-alpha.webp
cwebp -quiet -lossless "$t/alpha.png" -o lossless-alpha.webp
cwebp -quiet -lossless "$t/p3.png" -o untagged-p3.webp
img2webp -lossy -q 90 "$t/alpha.png" "$t/mirrored.png" -o animated-alpha.webp

convert "$t/plain.png" -colorspace CMYK -strip -quality 90 cmyk.jpg
convert "$t/plain.png" -interlace JPEG -strip -quality 90 progressive.jpg
convert "$t/plain.png" -sampling-factor 2x2,1x1,1x2 -strip -quality 90 odd-sampling.jpg
convert "$t/plain.png" -sampling-factor 4x1 -strip -quality 90 411.jpg
convert "$t/plain.png" -type Palette -compress RLE BMP3:rle.bmp
