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

	"github.com/jogak-game/jogak/internal/https"
)

// version is that of this release. A build can name another with -ldflags "-X main.version=…".
var version = "0.2.0"

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version and exit." env:"-"`
	flags

	Serve  struct{} `cmd:"" default:"1" help:"Run the server. This is the default."`
	Backup struct {
		File string `arg:"" help:"A new file, or - for standard output."`
	} `cmd:"" help:"Write all that is in --data-dir or --database-url to one file. People may play meanwhile."`
	Restore struct {
		File string `arg:"" help:"What jogak backup wrote, or - for standard input."`
	} `cmd:"" help:"Load a backup into an empty --data-dir or --database-url."`
}

func main() {
	var line commandLine
	parser := kong.Parse(&line,
		kong.Name("jogak"),
		kong.Description("Jogak makes a jigsaw, a party game and a solo puzzle of your family's own photos."),
		kong.DefaultEnvars("JOGAK"),
		kong.Vars{"version": "jogak " + version, "dataDir": filepath.Join(xdg.DataHome, "jogak"), "letsEncrypt": https.LetsEncrypt},
	)
	slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)
	switch parser.Selected().Name {
	case "backup":
		parser.FatalIfErrorf(backUp(ctx, line.database(), line.Backup.File))
	case "restore":
		parser.FatalIfErrorf(restore(ctx, line.database(), line.Restore.File))
	default:
		parser.FatalIfErrorf(serve(ctx, line.flags))
	}
}
