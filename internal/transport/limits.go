package transport

import "time"

// The limits on a request.
const (
	MaxRequestBytes       = 2 << 20
	MaxSocketMessageBytes = 64 << 10
	MaxOperationIDBytes   = 128
	MaxQueryBytes         = 32 << 10
	MaxTokens             = 2000
	// MaxDepth leaves room for the playground's introspection query, which is 15 deep.
	MaxDepth = 20
	// MaxComplexity is about the number of values in the largest possible reply.
	MaxComplexity = 500_000
	RootFieldCost = 5000
)

// The limits on replies. A push is a reply too.
const (
	MaxReplyBytes = 8 << 20
	// MaxValueMemory is for a reply's values, which gqlgen holds until it has resolved them all.
	MaxValueMemory = 40 << 20

	// A reply within both of these is small. It never waits for memory, and a push may be shared.
	SmallReplyBytes  = 64 << 10
	SmallValueMemory = 512 << 10

	// A large reply takes the most that it could need from these, and gives back the rest once it is built.
	NodeReplyMemory    = 128 << 20
	AddressReplyMemory = 80 << 20
	// A reply that waits for that memory already holds as much as a small one, so the queue has limits too.
	NodeWaitingReplies    = 256
	AddressWaitingReplies = 128
	MemoryTimeout         = time.Minute
)

// The limits on subscriptions.
const (
	MaxSubscriptionsPerSocket    = 64
	MaxSubscriptionVariableBytes = 2 << 10
	// These are for the parsed documents of running subscriptions. One that many use counts once.
	NodeDocumentMemory    = 64 << 20
	AddressDocumentMemory = 16 << 20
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
