// Package memory divides a host's memory among the work whose cost a client chooses. Such work takes
// its bytes from the budget before it starts, and is refused if they are not there.
package memory

import "time"

const megabyte = 1 << 20

// Budget is three quarters of a host's memory. Each kind of work has a share of it. The shares add up to
// more than the whole, so that a quiet kind leaves its memory to a busy one. The last quarter is for
// caches of fixed sizes, garbage, the database and the system.
type Budget struct {
	// These three are kept for as long as people stay. On a host of 1 GB they leave Workers its whole share.
	// Rooms is for the rooms in memory, Sockets for WebSockets with their subscriptions, and Queries for
	// the parsed queries of those.
	Rooms, Sockets, Queries *Share

	// Workers is for the processes that decode photos.
	Workers *Share
	// Thumbnails is for the small processes that stay to make one thumbnail after another.
	Thumbnails *Share
	// Renditions is for shrinking and turning stored photos.
	Renditions *Share
	// Downloads is for the pictures that are being sent.
	Downloads *Share
	// Requests is for large JSON requests, and Replies for large replies until they have been read.
	Requests, Replies *Share
	// Loads is for reading rooms and cuts from the database.
	Loads *Share
	// Cutting is for making jigsaws and laying their pieces out. Previews need no sign-in, so they have a share apart.
	Cutting, Previews *Share

	// CutCache is the size of the cache of jigsaws' cuts, and RenditionCache that of shrunk and turned photos.
	CutCache, RenditionCache int64
}

// NewBudget divides a host's bytes. A share is never smaller than the largest piece of its work.
func NewBudget(host int64) *Budget {
	// briefWait smooths over a burst of short jobs, and is not long enough to seem a hang.
	const briefWait = 2 * time.Second
	whole := NewPool(host / 4 * 3)
	return &Budget{
		Rooms:   whole.Share(Limits{Bytes: host / 12, OwnerBytes: host / 14}),
		Sockets: whole.Share(Limits{Bytes: host / 12, OwnerBytes: host / 16}),
		Queries: whole.Share(Limits{Bytes: 64 * megabyte, OwnerBytes: 16 * megabyte}),

		Workers:    whole.Share(Limits{Bytes: host / 2, Waiting: 16, Patience: 5 * time.Minute}),
		Thumbnails: whole.Share(Limits{Bytes: max(host/7, 64*megabyte), Waiting: 16, Patience: time.Minute}),
		Renditions: whole.Share(Limits{Bytes: max(host/8, 112*megabyte), Waiting: 16, Patience: 5 * briefWait}),
		Downloads:  whole.Share(Limits{Bytes: host / 12}),
		Requests:   whole.Share(Limits{Bytes: max(host/12, 80*megabyte), OwnerBytes: 64 * megabyte}),
		// A reply that waits already takes as much as a small one, so the queue has limits too.
		Replies: whole.Share(Limits{Bytes: 128 * megabyte, OwnerBytes: 80 * megabyte, Waiting: 256, OwnerWaiting: 128, Patience: time.Minute}),
		Loads:   whole.Share(Limits{Bytes: max(host/12, 64*megabyte), Waiting: 4096, Patience: briefWait}),
		Cutting: whole.Share(Limits{Bytes: max(host/16, 48*megabyte), Waiting: 64, OwnerWaiting: 32, Patience: 5 * briefWait}),
		Previews: whole.Share(Limits{
			Bytes: 48 * megabyte, OwnerBytes: 24 * megabyte, Waiting: 64, OwnerWaiting: 16, Patience: briefWait,
		}),

		CutCache:       host / 32,
		RenditionCache: host / 32,
	}
}
