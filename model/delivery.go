package model

import "time"

// Channel is a way by which messages leave the server.
type Channel string

// The channels. An invitation has a delivery on each of the first two.
const (
	ByEmail Channel = "EMAIL"
	ByChat  Channel = "CHAT"
	// ResultFeed posts results to the platform's webhook.
	ResultFeed Channel = "RESULTS"
)

// DeliveryStatus says whether a message has been handed over.
type DeliveryStatus string

// The statuses of a delivery.
const (
	DeliveryPending DeliveryStatus = "PENDING"
	DeliverySent    DeliveryStatus = "SENT"
	DeliveryFailed  DeliveryStatus = "FAILED"
	DeliverySkipped DeliveryStatus = "SKIPPED"
)

const (
	firstRetryAfter   = 2 * time.Second
	longestRetryAfter = 10 * time.Minute
	giveUpAfter       = time.Hour
	longestAskedWait  = 24 * time.Hour
)

// Delivery is the message about one invitation on one channel.
type Delivery struct {
	Channel  Channel
	Status   DeliveryStatus
	Attempts int
}

// Channels says which channels the server has set up.
type Channels struct{ Email, Chat bool }

// Deliveries returns how each channel starts out for an invitee. A guest has no address on either.
func (c Channels) Deliveries(invitee Member) []Delivery {
	status := func(reachable bool) DeliveryStatus {
		if reachable {
			return DeliveryPending
		}
		return DeliverySkipped
	}
	return []Delivery{
		{Channel: ByEmail, Status: status(c.Email && invitee.Email != "")},
		{Channel: ByChat, Status: status(c.Chat && !invitee.Guest())},
	}
}

// RetryAt returns when to try again after this many failed attempts, the first of them at
// firstTriedAt. The wait doubles, and the last attempt is an hour after the first. A receiver
// that asked for a longer wait gets it, even past the hour.
func RetryAt(attempts int, firstTriedAt, now Time, asked time.Duration) (at Time, ok bool) {
	last := firstTriedAt.Add(giveUpAfter)
	wait := min(firstRetryAfter<<min(max(attempts-1, 0), 16), longestRetryAfter)
	return max(min(now.Add(wait), last), now.Add(min(asked, longestAskedWait))), now < last
}
