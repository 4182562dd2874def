package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/unicode/norm"
)

// byteSize is a flag such as 5GB, 1.5 GiB or 500m.
type byteSize int64

// UnmarshalText refuses a comma, since 1,500GB has two readings, and a size so small that its unit must be missing.
func (b *byteSize) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(norm.NFKC.String(string(text)))
	if typed == "" {
		return nil
	}
	size, err := humanize.ParseBytes(typed)
	if err != nil || strings.Contains(typed, ",") || size > math.MaxInt64 || size < 100*humanize.KByte && typed != "0" {
		return fmt.Errorf("want a size with its unit and no comma, such as 500MB or 1.5GB, but got %q", typed)
	}
	*b = byteSize(size)
	return nil
}
