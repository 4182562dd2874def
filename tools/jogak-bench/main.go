// Command jogak-bench measures Jogak and its peers under one load generator. See docs/performance.md.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type flags struct {
	Rows    []string `default:"${rows}" enum:"${rows}" help:"What to measure."`
	Engines []string `default:"sqlite,postgres" enum:"sqlite,postgres" help:"Databases to run Jogak on."`
	Runs    int      `default:"3" help:"Runs to take the medians of. What takes long to set up is measured in the first only."`
	Quick   bool     `help:"Run once, at a tiny scale, to show that everything runs. No target is judged."`
	Photo   string   `type:"existingfile" placeholder:"FILE" help:"A 12 MP JPEG to use in place of a generated one."`
	Jogak   string   `type:"existingfile" env:"JOGAK_BIN" placeholder:"FILE" help:"The binary to measure, in place of a fresh build."`
	Other   string   `type:"existingfile" placeholder:"FILE" help:"Another Jogak binary, such as an earlier release, to measure beside it on SQLite."`
	Relay   string   `hidden:"" help:"Be the floor, on this port."`
}

// scale is how much work a run does.
type scale struct {
	fewRooms, rooms, manyRooms int
	// sockets is how many are open when memory is read.
	sockets int
	// moves is the length of a long room's log, and loads the number of rooms of each kind that are loaded.
	moves, loads int
	// pieces is the size of the largest jigsaw, and drops the length of a long one's log.
	pieces, drops int
	// files is the size of the largest folder, and choices how often a page is read and a day's photo chosen.
	files, choices int
	// thumbnails is how many new ones are asked for at once.
	thumbnails int
	// warmUp comes before each span that is measured.
	warmUp, span time.Duration
}

var (
	fullScale  = scale{fewRooms: 20, rooms: 100, manyRooms: 1000, sockets: 10_000, moves: 50_000, loads: 3, pieces: 5000, drops: 100_000, files: 100_000, choices: 25, thumbnails: 60, warmUp: 1500 * time.Millisecond, span: 1500 * time.Millisecond}
	quickScale = scale{fewRooms: 1, rooms: 2, manyRooms: 4, sockets: 36, moves: 300, loads: 1, pieces: 600, drops: 300, files: 500, choices: 2, thumbnails: 2, warmUp: 50 * time.Millisecond, span: 200 * time.Millisecond}
)

func main() {
	var f flags
	parser := kong.Parse(&f, kong.Description("Measures Jogak and its peers on loopback. Run it on Linux, inside a clone."),
		kong.Vars{"rows": "few,cpu,latency,memory,scale,load,pieces,photo,nodes,drags,drops,jigsaw,scan,scanplay,album,thumbnails"})
	if f.Relay != "" {
		parser.FatalIfErrorf(serveRelay(f.Relay))
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	parser.FatalIfErrorf(run(ctx, f))
}

func run(ctx context.Context, f flags) error {
	if f.Runs < 1 {
		return fmt.Errorf("--runs is %d, and must be 1 or more", f.Runs)
	}
	b := &bench{flags: f, scale: fullScale, figures: figures{}}
	if f.Quick {
		b.scale, b.Runs = quickScale, 1
	}
	defer b.close()
	started := time.Now()
	if err := b.open(); err != nil {
		return err
	}
	for i := range b.Runs {
		for _, t := range b.trials(i == 0) {
			fmt.Fprintf(os.Stderr, "[%3.0fs] run %d: %s, %s\n", time.Since(started).Seconds(), i+1, t.subject, t.name)
			if err := t.run(ctx); err != nil {
				return fmt.Errorf("%s, %s: %w", t.subject, t.name, err)
			}
		}
	}
	b.report(os.Stdout)
	return nil
}
