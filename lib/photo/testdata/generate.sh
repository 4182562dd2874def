#!/bin/sh
# Draws the test pictures that Go cannot encode. Each shows the same four coloured quarters, 256x192
# when upright; those named *-alpha have a half-transparent top right and a clear bottom right.
# Needs Debian's imagemagick, libvips-tools, libtiff-tools, libheif-examples, libavif-bin and webp.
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

# Each TIFF is small once it is compressed, so the tests write those that are not.
tiff() { name=$1 from=$2 type=$3 && shift 3 && convert "$t/$from.png" -type "$type" -depth 8 -compress Zip "$@" "$name.tif"; }
convert -size 128x96 \( xc:black xc:white +append \) \( xc:white xc:white +append \) -append -strip "$t/bilevel.png"
tiff lzw plain TrueColor -compress LZW
tiff packbits-planes plain TrueColor -compress RLE -interlace Plane
tiff 16bit-little deep TrueColor -depth 16 -evaluate add 100 -define tiff:rows-per-strip=50
tiff 16bit-big deep TrueColor -depth 16 -evaluate add 100 -define tiff:endian=msb
tiff tiles plain TrueColor -define tiff:tile-geometry=112x80
tiff palette plain Palette
tiff cmyk plain ColorSeparation -colorspace CMYK
tiff plain-alpha alpha TrueColorAlpha
tiff premultiplied-alpha alpha TrueColorAlpha -define tiff:alpha=associated
tiff infrared plain TrueColorAlpha -channel A -evaluate set 50% +channel -define tiff:alpha=unspecified
tiff turned turned TrueColor -orient LeftBottom
tiff p3 p3-profile TrueColor
tiff pages plain TrueColor "$t/grey.png"
tiff jpeg-rgb plain TrueColor -compress JPEG -quality 90 -define tiff:rows-per-strip=80
tiff grey grey Grayscale
tiff grey-16bit deep-grey Grayscale -depth 16
tiff grey-inverted grey Grayscale -negate -define quantum:polarity=min-is-white
tiff grey-jpeg grey Grayscale -compress JPEG
tiff bilevel bilevel Bilevel -depth 1
tiff bilevel-group4 bilevel Bilevel -depth 1 -compress Group4 -define tiff:rows-per-strip=50
tiffcp -c g3:1d -f lsb2msb bilevel-group4.tif bilevel-group3.tif
tiffcp -c g4 bilevel.tif bilevel-group4-inverted.tif
tiffcp -c jpeg:90 -r 80 lzw.tif jpeg-ycbcr.tif
tiffcp -8 -B -c zip lzw.tif bigtiff.tif
