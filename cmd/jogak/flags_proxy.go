package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// proxyCount is a flag that takes a number, and also works as a switch, for which on means one.
type proxyCount uint8

var switchWords = map[string]string{"true": "1", "yes": "1", "false": "0", "no": "0"}

// IsBool tells kong that the flag needs no value.
func (*proxyCount) IsBool() bool { return true }

// Decode reads --flag, --flag=2, --flag 2 and --flag=true.
func (p *proxyCount) Decode(ctx *kong.DecodeContext) error {
	next := ctx.Scan.Peek()
	typed := strings.ToLower(strings.TrimSpace(next.String()))
	count, err := strconv.ParseUint(cmp.Or(switchWords[typed], typed), 10, 8)
	switch {
	case err == nil:
		ctx.Scan.Pop()
		*p = proxyCount(count)
	case next.Type == kong.FlagValueToken:
		return fmt.Errorf("want the number of proxies, true or false, but got %q", typed)
	default: // What follows is another flag, or the command.
		*p = 1
	}
	return nil
}
