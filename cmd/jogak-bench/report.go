package main

import (
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

func (b *bench) report(out io.Writer) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	defer w.Flush()
	fmt.Fprintf(w, "\n%d cores, %s. Runs: %d. Few rooms are %d, and many %d; memory is at %d sockets; many moves are %d.\n",
		runtime.NumCPU(), runtime.Version(), b.Runs, b.scale.rooms, b.scale.manyRooms, b.scale.sockets, b.scale.moves)

	fmt.Fprintln(w, "\nMeasure\tOf\tMedian\tLeast\tMost")
	for _, m := range measures {
		heading := m
		for _, s := range subjects {
			if runs := b.figures[figure{s, m}]; runs != nil {
				fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", heading, s, rounded(b.figures.median(s, m)), rounded(slices.Min(runs)), rounded(slices.Max(runs)))
				heading = ""
			}
		}
	}

	fmt.Fprint(w, "\nRatio\tTarget")
	for _, e := range b.engines {
		fmt.Fprintf(w, "\t%s", e.subject)
	}
	fmt.Fprintln(w)
	for _, t := range targets {
		var cells []string
		for _, e := range b.engines {
			if ratio := t.ratio(b.figures, e.subject); !math.IsNaN(ratio) {
				cells = append(cells, rounded(ratio)+b.verdict(ratio, t.limit))
			}
		}
		if cells != nil {
			fmt.Fprintf(w, "%s\t%s\t%s\n", t.name, rounded(t.limit), strings.Join(cells, "\t"))
		}
	}

	if second := func(m measure) float64 { return b.figures.median(onTwoNodes, m) / b.figures.median(onPostgres, m) }; !math.IsNaN(second(cpuFlatOut)) {
		fmt.Fprintf(w, "\nTwo nodes ÷ one: CPU a move %s flat out and %s at the fixed rate; p99 %s.\n",
			rounded(second(cpuFlatOut)), rounded(second(cpuAtFixedRate)), rounded(second(p99)))
	}
}

func (b *bench) verdict(ratio, limit float64) string {
	switch {
	case b.Quick:
		return ""
	case ratio <= limit:
		return " met"
	default:
		return " MISSED"
	}
}

// rounded keeps three digits, and all of a whole part.
func rounded(value float64) string {
	if math.Abs(value) >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return fmt.Sprintf("%#.3g", value)
}
