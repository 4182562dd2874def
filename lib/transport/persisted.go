package transport

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/jogak-game/jogak/lib/memory"
)

const (
	// PersistedQueryMemory is for the texts of automatic persisted queries.
	PersistedQueryMemory = 4 << 20
	// persistedEntryMemory is about what a hash and its place in the cache take.
	persistedEntryMemory = 256

	// unknownHash is the code that asks a client to send the query's text.
	unknownHash = "PERSISTED_QUERY_NOT_FOUND"
)

// persistedQueries keeps the latest used queries that came with their hash, by that hash.
type persistedQueries struct {
	latest *memory.Cache[string, string]
}

func newPersistedQueries() *persistedQueries {
	return &persistedQueries{memory.NewCache[string](PersistedQueryMemory, func(query string) int64 { return persistedEntryMemory + int64(len(query)) })}
}

// Get implements graphql.Cache.
func (p *persistedQueries) Get(_ context.Context, hash string) (query string, found bool) {
	return p.latest.Get(hash)
}

// Add implements graphql.Cache. It leaves out a query that is too long ever to run.
func (p *persistedQueries) Add(_ context.Context, hash, query string) {
	if len(query) <= MaxQueryBytes {
		p.latest.Add(hash, query)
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
