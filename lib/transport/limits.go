package transport

import "time"

// The limits on a request.
const (
	MaxRequestBytes       = 2 << 20
	MaxSocketMessageBytes = 64 << 10
	MaxOperationIDBytes   = 128
	MaxQueryBytes         = 32 << 10
	MaxTokens             = 2000
	// MaxDepth allows for the standard introspection query, which is 15 deep.
	MaxDepth = 20
	// MaxComplexity is about the number of values in the largest possible reply.
	MaxComplexity = 500_000
	RootFieldCost = 5000
	// MergeStepsPerToken bounds the work of checkMerges. A usual query takes under 5.
	MergeStepsPerToken = 100
)

// The limits on replies. A push is a reply too.
const (
	MaxReplyBytes = 8 << 20
	// MaxValueMemory is for a reply's values, which gqlgen keeps until it has resolved them all.
	MaxValueMemory = 40 << 20

	// A reply within both of these is small. It never waits for memory, and a push may be shared.
	SmallReplyBytes  = 64 << 10
	SmallValueMemory = 512 << 10
)

// The limits on subscriptions.
const (
	MaxSubscriptionsPerSocket    = 64
	MaxSubscriptionVariableBytes = 2 << 10

	// About what each of these takes while it is open.
	socketMemory       = 28 << 10
	subscriptionMemory = 4 << 10
)

// How long a client has to do each thing.
const (
	RequestTimeout = 30 * time.Second
	UploadTimeout  = 10 * time.Minute
	AnswerTimeout  = 2 * time.Minute
	InitTimeout    = 10 * time.Second
	WriteTimeout   = 10 * time.Second
	PingInterval   = 15 * time.Second
	// PongTimeout also ends a client that has stopped reading, because it sees no ping.
	PongTimeout = 2*PingInterval + WriteTimeout
)
