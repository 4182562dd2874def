package transport

import (
	"sync"

	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/lexer"
	"github.com/vektah/gqlparser/v2/parser"
	"github.com/vektah/gqlparser/v2/validator"

	"github.com/jogak-game/jogak/lib/memory"
)

const (
	documentCacheMemory = 16 << 20
	// tokenMemory is about what a token takes once it is parsed.
	tokenMemory = 200
)

// document is a query's text, parsed and valid.
type document struct {
	*ast.QueryDocument
	memory int64

	// subscriptions counts those that use it, and payer is the address of the first. The mutex of
	// documents guards both.
	subscriptions int
	payer         string
}

// documents parses queries, and bounds the memory of those that stay parsed: the latest used, and
// those of running subscriptions.
type documents struct {
	schema     *ast.Schema
	subscribed *memory.Share
	persisted  *persistedQueries
	latest     *memory.Cache[string, *document]

	mu sync.Mutex
}

func newDocuments(schema *ast.Schema, subscribed *memory.Share) *documents {
	latest := memory.NewCache[string](documentCacheMemory, func(doc *document) int64 { return doc.memory })
	return &documents{schema: schema, subscribed: subscribed, persisted: newPersistedQueries(), latest: latest}
}

// parse parses and validates a query, and caches it.
func (h *Handler) parse(query string, tokens int) (*document, gqlerror.List) {
	d := h.documents
	parsed, err := parser.ParseQuery(&ast.Source{Input: query})
	if err != nil {
		return nil, withCode(errcode.ParseFailed, gqlerror.WrapIfUnwrapped(err))
	}
	if len(parsed.Operations) == 0 {
		return nil, withCode(errcode.ValidationFailed, gqlerror.Errorf("no operation provided"))
	}
	if errs := validator.ValidateWithRules(d.schema, parsed, validationRules()); len(errs) > 0 {
		return nil, withCode(errcode.ValidationFailed, errs...)
	}
	if _, err := checkMerges(d.schema, parsed, tokens*MergeStepsPerToken); err != nil {
		return nil, h.errorList(err)
	}

	return d.latest.Add(query, &document{QueryDocument: parsed, memory: int64(len(query) + tokens*tokenMemory)}), nil
}

// retain counts a subscription that uses a document, until release is called.
func (d *documents) retain(doc *document, address string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if doc.subscriptions == 0 {
		if !d.subscribed.TakeNow(address, doc.memory) {
			return errorf(tooLarge, "Too many different subscription queries are running. Use one query with different variables.")
		}
		doc.payer = address
	}
	doc.subscriptions++
	return nil
}

func (d *documents) release(doc *document) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if doc.subscriptions--; doc.subscriptions == 0 {
		d.subscribed.Give(doc.payer, doc.memory)
	}
}

// countTokens comes before parsing, as validation can take the square of a document's length.
func countTokens(query string) (int, error) {
	if len(query) > MaxQueryBytes {
		return 0, errorf(tooLarge, "The query is over %d kB. Send values as variables.", MaxQueryBytes>>10)
	}
	tokens := lexer.New(&ast.Source{Input: query})
	for count := range MaxTokens + 1 {
		if token, _ := tokens.ReadToken(); token.Kind == lexer.EOF || token.Kind == lexer.Invalid {
			return count, nil // The parser has better words for what is invalid.
		}
	}
	return 0, errorf(tooLarge, "The query has over %d tokens. Send values as variables.", MaxTokens)
}
