package backup

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/klauspost/compress/gzip"
)

// A backup is lines of JSON in gzip, whose checksum shows any damage: a Header, and then for each
// table a tableHeader and its rows. A row is an array, with bytes in base64. Later releases must read this.
const format = 1

// Header says what a backup is of.
type Header struct {
	Format int `json:"jogakBackup"`
	// Release is the version of the Jogak that made it.
	Release string    `json:"release"`
	MadeAt  time.Time `json:"madeAt"`
	// Migrations are those that the database had had. They say which tables follow.
	Migrations []string `json:"migrations"`
	// DatabaseID is the same in all backups of a database, and of those restored from them. 0.2.0 wrote none.
	DatabaseID string `json:"databaseId,omitempty"`
}

type tableHeader struct {
	Table   string   `json:"table"`
	Columns []string `json:"columns"`
	Rows    int64    `json:"rows"`
}

// Progress hears of each row that a backup or a restore has copied.
type Progress func(table string, done, rows int64)

var (
	errNotABackup = errors.New("it is not a Jogak backup; give the file as jogak backup wrote it, not unpacked, zipped or saved as text")
	errCutOff     = errors.New("the backup is cut off; copy it again, or use an earlier one")
	errDamaged    = errors.New("the backup is damaged; copy it again, or use an earlier one")
)

// toFile turns what either driver has scanned into what the file contains.
func (kind columnKind) toFile(scanned any) any {
	switch value := scanned.(type) {
	case int64:
		if kind == booleanColumn {
			return value != 0
		}
	case []byte:
		return base64.StdEncoding.EncodeToString(value)
	}
	return scanned
}

// fromFile turns what the file contains into what either driver takes.
func (kind columnKind) fromFile(decoded any) (any, error) {
	switch value := decoded.(type) {
	case json.Number:
		if kind == floatColumn {
			return value.Float64()
		}
		return value.Int64()
	case string:
		if kind == bytesColumn {
			return base64.StdEncoding.DecodeString(value)
		}
	}
	return decoded, nil
}

// reader reads a backup from start to end, a row at a time.
type reader struct {
	Header
	unpacked io.Reader
	lines    *json.Decoder
}

// ReadHeader fails unless a file starts as a backup does.
func ReadHeader(file io.Reader) (Header, error) {
	r, err := openBackup(file)
	if err != nil {
		return Header{}, err
	}
	return r.Header, nil
}

func openBackup(file io.Reader) (*reader, error) {
	unpacked, err := gzip.NewReader(bufio.NewReaderSize(file, 1<<16))
	if errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.EOF) {
		return nil, errNotABackup
	} else if err != nil {
		return nil, unpackingError(err)
	}
	r := &reader{unpacked: unpacked, lines: json.NewDecoder(unpacked)}
	r.lines.UseNumber()
	if r.lines.Decode(&r.Header) != nil || r.Format == 0 {
		return nil, r.explain(errNotABackup)
	}
	return r, nil
}

func (r *reader) row(t table) (values []any, err error) {
	if err := r.lines.Decode(&values); err != nil || len(values) != len(t.kinds) {
		return nil, errDamaged
	}
	for i, kind := range t.kinds {
		if values[i], err = kind.fromFile(values[i]); err != nil {
			return nil, errDamaged
		}
	}
	return values, nil
}

// end checks that nothing follows the last row, and with that the checksum.
func (r *reader) end() error {
	if _, err := r.lines.Token(); !errors.Is(err, io.EOF) {
		return errDamaged
	}
	return nil
}

// explain reads on to the checksum, since damage can look like any other failure until then.
func (r *reader) explain(failure error) error {
	if _, err := io.Copy(io.Discard, r.unpacked); err != nil {
		return unpackingError(err)
	}
	return failure
}

func unpackingError(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutOff
	}
	return fmt.Errorf("%w (%w)", errDamaged, err)
}
