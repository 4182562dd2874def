package transport

import (
	"context"
	"math"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

const (
	// PersistedQueryMemory is for the texts of automatic persisted queries.
	PersistedQueryMemory = 4 << 20
	// persistedEntryMemory is about what a hash and its place in the cache take.
	persistedEntryMemory = 256

	// unknownHash is the code that has a client send the query's text.
	unknownHash = "PERSISTED_QUERY_NOT_FOUND"
)

// persistedQueries holds the latest used queries that came with their hash, by that hash.
type persistedQueries struct {
	mu     sync.Mutex
	latest *simplelru.LRU[string, string]
	memory int
}

func newPersistedQueries() *persistedQueries {
	p := new(persistedQueries)
	// It fails only for a size below 1.
	p.latest, _ = simplelru.NewLRU(math.MaxInt, func(_, old string) { p.memory -= persistedEntryMemory + len(old) })
	return p
}

// Get is half of graphql.Cache.
func (p *persistedQueries) Get(_ context.Context, hash string) (query string, found bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.latest.Get(hash)
}

// Add is the other half. It leaves out a query that is too long ever to run.
func (p *persistedQueries) Add(_ context.Context, hash, query string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(query) > MaxQueryBytes || p.latest.Contains(hash) {
		return
	}
	p.latest.Add(hash, query)
	for p.memory += persistedEntryMemory + len(query); p.memory > PersistedQueryMemory; {
		p.latest.RemoveOldest()
	}
}

// hasQuery reports whether a request has a query's text, or a hash in its place.
func hasQuery(params *graphql.RawParams) bool { return params.Query != "" || hasHash(params) }

func hasHash(params *graphql.RawParams) bool { return params.Extensions["persistedQuery"] != nil }

// recall gives a request that has only a hash its text, and remembers the text of one that has both.
func (h *Handler) recall(params *graphql.RawParams) gqlerror.List {
	if !hasHash(params) {
		return nil
	}
	// The extension writes statistics into an operation's context. Nothing reads them.
	ctx := graphql.WithOperationContext(context.Background(), new(graphql.OperationContext))
	switch err := (extension.AutomaticPersistedQuery{Cache: h.documents.persisted}).MutateOperationParameters(ctx, params); {
	case err == nil:
		return nil
	case codeOf(err) == unknownHash:
		return gqlerror.List{err}
	default:
		return h.errorList(errorf(invalidInput, "A persistedQuery needs version 1 and the query's sha256Hash, in lower-case hex: %s.", err.Message))
	}
}
