package photo

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/jogak-game/jogak/model"
)

// Facts are what a photo's file tells without its pixels being decoded.
type Facts struct {
	// Fingerprint is 32 hex digits that depend only on the file's content.
	Fingerprint string
	// Size is that of the photo when upright.
	Size image.Point
	// TakenOn is zero if the file gives no believable day.
	TakenOn model.Date
	// Screenshot is whether the file's metadata says that it is one.
	Screenshot bool
}

// outline is what Describe reads of a format.
type outline struct {
	// size is that of the stored pixels, and upright that of the picture once it is cropped and turned.
	size, upright image.Point
	metadata
	// uncompressed is true where different pictures often have files of one length, with much in common.
	uncompressed bool
}

// turnedByEXIF returns the outline of a picture that only its EXIF can turn.
func turnedByEXIF(size image.Point, meta metadata) outline {
	return outline{size: size, upright: meta.exif.orientation().turn(size), metadata: meta}
}

// Describe reads a photo's header and metadata, in a few small reads and with no worker. It refuses only what Prepare
// would, but does not notice damaged pixels. What is wrong with the file is a *model.Error; a failed read is not.
func Describe(from io.ReaderAt, size int64) (Facts, error) {
	if size > MaxBytes {
		return Facts{}, errTooManyBytes()
	}
	file := onDisk(from, max(size, 0))
	facts, err := describe(file, model.TimeOf(time.Now()))
	if file.file.err != nil {
		return Facts{}, fmt.Errorf("read a photo: %w", file.file.err)
	}
	return facts, err
}

func describe(file section, now model.Time) (_ Facts, err error) {
	format, err := acceptedFormat(file.read(0, headBytes))
	if err != nil {
		return Facts{}, err
	}
	defer refuseOnPanic(format, &err)
	found, err := formats[format].outline(file)
	if err != nil {
		return Facts{}, refusal(format, err)
	}
	if err := (source{format: format, size: found.size}).checkSize(); err != nil {
		return Facts{}, err
	}
	facts := Facts{Size: found.upright, TakenOn: found.takenOn(now), Screenshot: found.isScreenshot()}
	facts.Fingerprint = fingerprint(file, found.uncompressed)
	return facts, nil
}

// fingerprint hashes a file's length, its start, and four blocks spread over the rest, the last of them at its end.
// In a compressed file, a change to the picture shifts all that follows it. Any other file is hashed whole.
// Albums store the result, so a change here makes every photo of a folder look new.
func fingerprint(file section, uncompressed bool) string {
	const samples, pieceBytes = 4, 1 << 20
	hash := sha256.New()
	hash.Write(binary.BigEndian.AppendUint64(nil, uint64(file.length)))
	hash.Write(file.read(0, headBytes))
	if rest := file.from(headBytes); uncompressed || rest.length <= headBytes {
		for at := int64(0); at < rest.length; at += pieceBytes {
			hash.Write(rest.read(at, pieceBytes))
		}
	} else {
		for i := range int64(samples) {
			hash.Write(rest.read(rest.length*(i+1)/samples-blockBytes, blockBytes))
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

func errTooManyBytes() error {
	return model.Errorf(model.PhotoTooLarge, "The file is over the limit of %d MB.", MaxBytes/megabyte)
}
