package model

const (
	replayMs = 20_000
	// A long think, or a night's pause, counts as no more than this between two steps.
	longestGapMs  = 30_000
	shortestGapMs = 3_000
)

// Replay is a time-lapse of a complete round: one step a piece, however long the round took.
type Replay struct {
	DurationMs int          `json:"durationMs"`
	PlayedMs   int          `json:"playedMs"`
	Steps      []ReplayStep `json:"steps"`
}

// ReplayStep is one piece going into its place.
type ReplayStep struct {
	AtMs     int    `json:"atMs"`
	PlayedMs int    `json:"playedMs"`
	PlayerID string `json:"playerId"`
	Nickname string `json:"nickname"`
	Stray    bool   `json:"stray"`
	Left     int    `json:"left"`
	Top      int    `json:"top"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	// Outline is set for a jigsaw's piece. Its origin is the middle of the rectangle.
	Outline *string `json:"outline,omitempty"`
}

// timeLapse gives each of the steps, which are in order, its moment in a replay.
func timeLapse(steps []ReplayStep) *Replay {
	replay := &Replay{DurationMs: replayMs, Steps: steps}
	var lapseMs int64
	moments := make([]int64, len(steps))
	for i, step := range steps {
		lapseMs += int64(min(max(step.PlayedMs-replay.PlayedMs, shortestGapMs), longestGapMs))
		moments[i], replay.PlayedMs = lapseMs, step.PlayedMs
	}
	// The last piece lands a second before the end, so that the whole picture is seen.
	for i := range steps {
		steps[i].AtMs = int(moments[i] * (replayMs - 1000) / lapseMs)
	}
	return replay
}
