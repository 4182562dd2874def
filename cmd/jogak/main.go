// Jogak serves a photo puzzle for families: the web client and its GraphQL API.
package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"
)

// version is set for a release with -ldflags "-X main.version=…".
var version = "0.1.0"

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version and exit." env:"-"`
	flags

	Serve struct{} `cmd:"" default:"1" help:"Run the server. This is the default."`
}

func main() {
	var line commandLine
	parser := kong.Parse(&line,
		kong.Name("jogak"),
		kong.Description("Jogak is a jigsaw party game played with your family's own photos."),
		kong.DefaultEnvars("JOGAK"),
		kong.Vars{"version": "jogak " + version, "dataDir": filepath.Join(xdg.DataHome, "jogak")},
	)
	slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)
	parser.FatalIfErrorf(serve(ctx, line.flags))
}
